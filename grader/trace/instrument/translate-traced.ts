import type { Source } from "../../compile/sources";
import { emit } from "../../compile/translate";
import { requiredFiles, testFiles } from "../../course/assignment";
import { isCode } from "../../course/project/file-kinds";
import type { HandIn } from "../../intake/hand-in";
import { libraryFor } from "../../library/link";
import { scriptsOf } from "../../pages/asks";
import type { SourceFile } from "../../result";
import { TRACER_MODULE } from "../protocol";
import type { Instrumented, Site } from "../protocol";
import { instrumented } from "./instrument";
import { pageScripts } from "./page-scripts";

/** Of a script that the starter gives, such as a library, nobody wants the steps. */
function ownPageFiles({ assignment, files }: HandIn): SourceFile[] {
  if (!assignment.project.hasPages) return [];
  const loaded = scriptsOf(files).filter((name) => !assignment.givenFiles.includes(name));
  return files.filter(({ name }) => [...requiredFiles(assignment), ...loaded].includes(name));
}

/** Only the student's own files tell of their steps: never a game's given code, a package or a test. */
export function translateTraced(handIn: HandIn, sources: Source[]): Instrumented {
  const { assignment } = handIn;
  const sites: Site[] = [];
  const hasTests = testFiles(assignment).length > 0;
  const own = sources.filter(({ name, isGiven }) => !isGiven && isCode(name));
  const modules = own.map((source) =>
    emit({ ...source, text: instrumented(source.name, source.text, sites) }, assignment, hasTests),
  );
  const ofPages = ownPageFiles(handIn);
  const texts = [...own, ...ofPages].map(({ name, text }) => ({ name, text }));
  const [tracer] = libraryFor([{ imports: { tracer: TRACER_MODULE } }]);
  return { tracer, sites, modules, texts, scripts: pageScripts(ofPages, sites) };
}
