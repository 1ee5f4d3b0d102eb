// Makes a trial ready for the sandbox. It runs in the compiler's process.
import { reachableSources } from "../compile/sources";
import { emit } from "../compile/translate";
import type { Module } from "../compile/translation";
import { isJavaScript } from "../course/project/file-kinds";
import { libraryFor } from "../library/link";
import { packagesFor } from "../packages/package-modules";
import { libraryOfPages } from "../pages/page-library";
import type { SourceFile } from "../result";
import { filesOfPageTrial } from "./page-trial";
import { translateStudentTests } from "./test-files";
import type { Subject, Trial, TrialRequest } from "./trial";
import { withChanges } from "./wrong-versions";

type Code = Pick<Trial, "translation" | "tested" | "wrong">;

/** The versions are the same for a whole class. */
let latest: { key: string; code: Code } | undefined;

function isOfCourse(subject: Subject): boolean {
  return subject === "given" || subject === "secret";
}

function translateVersions({ handIn, subject, tested, wrong }: TrialRequest): Code {
  const testedFiles = tested.map(({ name }) => name);
  const assignment = { ...handIn.assignment, files: {}, testedFiles };
  const emitted = new Map<string, Module>();
  const modulesOf = (files: SourceFile[]): Module[] =>
    reachableSources({ assignment, files, notes: [] }).map((source) => {
      const key = `${source.name}\n${source.text}`;
      const isSealed = isOfCourse(subject);
      const isScript = isSealed && assignment.project.hasPages && isJavaScript(source.name);
      const script = isScript ? source.text : undefined;
      if (!emitted.has(key))
        emitted.set(key, { ...emit(source, assignment, true), isSealed, script });
      return emitted.get(key) as Module;
    });
  // The student's own code may import other files of theirs.
  const right = modulesOf(subject === "own" ? [...handIn.files, ...tested] : tested);
  const others = wrong.map((changes) =>
    modulesOf(withChanges(tested, changes)).filter((module) => !right.includes(module)),
  );
  // Every version gets what any of them needs, so that a test cannot tell them apart by what is there.
  const all = [...right, ...others.flat()];
  const packages = packagesFor(assignment, all);
  const modules = [...right, ...packages, ...libraryFor([...all, ...packages])];
  return { translation: { modules, members: [] }, tested: testedFiles, wrong: others };
}

export function translateTrial(request: TrialRequest): Trial {
  const { handIn, subject, tested, wrong, seed } = request;
  const { assignment } = handIn;
  const isCoursesPage = assignment.project.hasPages && isOfCourse(subject);
  const files = isCoursesPage ? filesOfPageTrial(request) : handIn.files;
  const key = JSON.stringify([assignment.folder, assignment.project, subject, tested, wrong]);
  if (latest?.key !== key || subject === "own") latest = { key, code: translateVersions(request) };
  const translation = {
    ...latest.code.translation,
    pageLibrary: libraryOfPages({ ...handIn, files: [...assignment.starter, ...files] }),
  };
  const code = translateStudentTests(request);
  return { ...latest.code, translation, assignment, subject, seed, files, code };
}
