// Projects share names such as index.js, so a file of the right name may be part of something else.
import path from "path-browserify";
import { isProject } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { hasTestName } from "../course/project/file-kinds";
import type { Contents, FoundFile } from "./contents";
import { findCopies, isUntouched, withoutKit } from "./copies";
import type { Copy } from "./copies";
import { withLooseFilesPlaced } from "./loose-files";
import { folderOf, isInside } from "./names";

interface Candidate extends Copy {
  /** Whether its folder has the assignment's name. */
  isNamed: boolean;
  /** How many of the starter's tests lie in it as they were given. */
  sameTests: number;
  hasTests: boolean;
}

/** The files of a hand-in that may be part of an answer to this assignment. */
export function filesFor(contents: Contents, assignment: Assignment): FoundFile[] {
  if (!isProject(assignment)) return withoutKit(contents);
  const files = [...contents.files, ...(contents.otherCode ?? [])];
  const all = withoutKit({ ...contents, files });
  // An edition's work/ holds every assignment, each in a folder of its name.

  const isOwn = (file: FoundFile): boolean => `/${file.path}`.includes(`/work/${assignment.name}/`);
  const isOthers = (file: FoundFile): boolean =>
    /(^|\/)(work|starter)\/[^/]+\//.test(file.path) &&
    !`/${file.path}`.includes(`/${assignment.name}/`);
  return withLooseFilesPlaced(
    all.some(isOwn) ? all.filter((file) => !isOthers(file)) : all,
    assignment,
  );
}

function candidateOf(copy: Copy, files: FoundFile[]): Candidate {
  const { assignment, folder } = copy;
  const inside = files.filter((file) => isInside(file.path, folder));
  const isSame = (test: string): boolean =>
    inside.some(
      (file) => file.path === path.join(folder, test) && isUntouched(file, test, assignment),
    );
  return {
    ...copy,
    isNamed: path.basename(folder) === assignment.name,
    sameTests: assignment.project.tests.filter(isSame).length,
    hasTests: inside.some((file) => hasTestName(file.path)),
  };
}

/** Whether all of one copy's files are other files of the project around it, as src/index.js is beside index.js. */
function isPartOf(inner: Candidate, outer: Candidate): boolean {
  if (inner.folder === outer.folder || !isInside(inner.folder, outer.folder)) return false;
  const names = [...inner.matches.values()]
    .flat()
    .map((file) => path.relative(`/${outer.folder}`, `/${file.path}`));
  const { project, files } = outer.assignment;
  const isImported = (name: string): boolean => /(^|\/)index\.\w+$/.test(name) && outer.touched > 0;
  return names.every((name) => project.files.includes(name) || name in files || isImported(name));
}

function isBeatenBy(copy: Candidate, rival: Candidate): boolean {
  if (copy.isNamed || !(isProject(copy.assignment) || isProject(rival.assignment))) return false;
  if (copy.assignment !== rival.assignment)
    return rival.isNamed
      ? isInside(copy.folder, rival.folder)
      : copy.folder === rival.folder && rival.sameTests > copy.sameTests;
  // In a repository of exercises, the one with our tests is ours.
  const isSibling =
    folderOf(copy.folder) === folderOf(rival.folder) && !/starters?$/i.test(rival.folder);
  const isOtherExercise = isSibling && copy.hasTests && copy.sameTests === 0 && rival.sameTests > 0;
  return isOtherExercise || isPartOf(copy, rival);
}

/** Each copy of each of these assignments in a hand-in. */
export function copiesIn(contents: Contents, assignments: Assignment[]): Copy[] {
  const candidates = assignments.flatMap((assignment) => {
    const files = filesFor(contents, assignment);
    return findCopies(files, assignment).map((copy) => candidateOf(copy, files));
  });
  return candidates.filter((copy) => !candidates.some((rival) => isBeatenBy(copy, rival)));
}
