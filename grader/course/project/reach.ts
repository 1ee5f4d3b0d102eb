// Which of a project's own files its tests lead to.
import type { SourceFile } from "../../result";
import { isCode, isConfiguration } from "./file-kinds";
import { filesImportedBy, hasComputedImport } from "./imports";
import { isOfTests } from "./project";
import type { Project } from "./project";

/**
 * The files that tests import, directly or not, but for those that only serve them.
 * @param tests the test files, of the starter and of the spec
 * @param files those of the starter and of the answer
 * @param helpers those of the spec
 */
export function reachedBy(
  tests: SourceFile[],
  files: SourceFile[],
  helpers: SourceFile[],
  project: Project,
): string[] {
  const byName = new Map([...helpers, ...files].map((file) => [file.name, file]));
  const reached = new Set([...tests, ...project.setup.flatMap((name) => byName.get(name) ?? [])]);
  for (const file of reached)
    for (const name of filesImportedBy(file, [...byName.keys()], project.aliases))
      reached.add(byName.get(name) as SourceFile);
  const isOwn = ({ name }: SourceFile): boolean =>
    files.some((file) => file.name === name) &&
    !isOfTests(project, name) &&
    tests.every((test) => test.name !== name);
  const own = [...reached].filter(isOwn);
  // A test may also work out a file's name, or read it as text, and a page may load it.
  const isUnclear =
    project.hasPages ||
    own.length === 0 ||
    [...reached].some(({ text }) => hasComputedImport(text));
  const others = files.filter(({ name }) => isUnclear && isCode(name) && !isConfiguration(name));
  return [...new Set([...own, ...others.filter(isOwn)].map(({ name }) => name))].sort();
}
