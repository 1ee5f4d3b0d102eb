// Makes a trial ready for the sandbox. It runs in the compiler's process.
import { reachableSources } from "../compile/sources";
import { emit } from "../compile/translate";
import type { Module } from "../compile/translation";
import { libraryFor } from "../library/link";
import { packagesFor } from "../packages/package-modules";
import { libraryOfPages } from "../pages/page-library";
import type { SourceFile } from "../result";
import { translateStudentTests } from "./test-files";
import type { Trial, TrialRequest } from "./trial";
import { withChanges } from "./wrong-versions";

type Code = Pick<Trial, "translation" | "tested" | "wrong">;

/** The versions are the same for a whole class. */
let latest: { key: string; code: Code } | undefined;

function translateVersions({ handIn, subject, tested, wrong }: TrialRequest): Code {
  const testedFiles = tested.map(({ name }) => name);
  const assignment = { ...handIn.assignment, files: {}, testedFiles };
  const emitted = new Map<string, Module>();
  const modulesOf = (files: SourceFile[]): Module[] =>
    reachableSources({ assignment, files, notes: [] }).map((source) => {
      const key = `${source.name}\n${source.text}`;
      const isSealed = subject === "given" || subject === "secret";
      if (!emitted.has(key)) emitted.set(key, { ...emit(source, assignment, true), isSealed });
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
  const { assignment, files } = handIn;
  const key = JSON.stringify([assignment.folder, assignment.project, subject, tested, wrong]);
  if (latest?.key !== key || subject === "own") latest = { key, code: translateVersions(request) };
  const translation = { ...latest.code.translation, pageLibrary: libraryOfPages(handIn) };
  const code = translateStudentTests(request);
  return { ...latest.code, translation, assignment, subject, seed, files, code };
}
