// What a student wrote beside the code that is graded. It counts for nothing, and is kept for whoever marks.
import { withoutSpaces } from "../base/words";
import { isProject } from "../course/assignment";
import { declaresTests, hasTestName, isCode, isConfiguration } from "../course/project/file-kinds";
import { LIMITS } from "../limits";
import type { SourceFile } from "../result";
import type { HandIn } from "./hand-in";

export function isTestFile({ name, text }: SourceFile): boolean {
  return hasTestName(name) || (isCode(name) && declaresTests(text));
}

/** Their own tests, and in a project whatever else they added or changed. Beyond the limit, the largest are left out. */
export function ownFilesIn({ assignment, files }: HandIn): SourceFile[] {
  const isStarters = ({ name, text }: SourceFile): boolean =>
    assignment.starter.some(
      (stub) => stub.name === name && withoutSpaces(stub.text) === withoutSpaces(text),
    );
  const isOfProject = ({ name }: SourceFile): boolean =>
    isProject(assignment) && !isConfiguration(name) && !/lock\.json$|\.ipynb$/.test(name);
  const own = files.filter(
    (file) =>
      !file.name.startsWith("../") && (isTestFile(file) || isOfProject(file)) && !isStarters(file),
  );
  let length = 0;
  return own
    .toSorted((a, b) => a.text.length - b.text.length)
    .filter(
      ({ text }, index) => index < LIMITS.modules && (length += text.length) <= LIMITS.ownFileBytes,
    );
}
