import type { Source } from "../../compile/sources";
import { emit } from "../../compile/translate";
import { testFiles } from "../../course/assignment";
import type { Assignment } from "../../course/assignment";
import { isCode } from "../../course/project/file-kinds";
import type { Instrumented, Site } from "../protocol";
import { instrumented } from "./instrument";

/** Only the student's own files tell of their steps: never given code, a package or a test. */
export function translateTraced(assignment: Assignment, sources: Source[]): Instrumented {
  const sites: Site[] = [];
  const hasTests = testFiles(assignment).length > 0;
  const own = sources.filter(({ name, isGiven }) => !isGiven && isCode(name));
  const modules = own.map((source) =>
    emit({ ...source, text: instrumented(source.name, source.text, sites) }, assignment, hasTests),
  );
  return { sites, modules, texts: own.map(({ name, text }) => ({ name, text })) };
}
