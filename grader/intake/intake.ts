import path from "path-browserify";
import { InputError } from "../base/errors";
import { listed } from "../base/words";
import { requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { LIMITS, tooLargeText } from "../limits";
import { chooseAssignment, chooseFiles } from "./choose";
import { obstacleText } from "./contents";
import type { Contents, FoundFile } from "./contents";
import type { Copy } from "./copies";
import { withGivenFiles } from "./given-files";
import { addFile, emptyHandIn } from "./hand-in";
import type { OpenHandIn } from "./hand-in";
import { copiesIn, filesFor } from "./likely-copies";
import { placeLooseHelpers } from "./loose-files";
import { noteMisplaced } from "./misplaced";
import { isSourceName } from "./names";
import { addOtherFiles } from "./other-files";
import { renamedFiles } from "./renamed";

function whyNothingToGrade(
  { files, others, obstacles }: Contents,
  assignments: Assignment[],
  name: string,
): string {
  if (obstacles.length > 0) return obstacleText(obstacles[0]);
  const wanted =
    assignments.length === 1
      ? listed(requiredFiles(assignments[0]))
      : `the files of one assignment, such as ${listed(requiredFiles(assignments[0]))}`;
  const paths = [...files.map((file) => file.path), ...others];
  const holdsOnly = (ending: string): boolean =>
    !paths.some(isSourceName) && paths.some((file) => file.toLowerCase().endsWith(ending));
  const isTypeScript = assignments.flatMap(requiredFiles).every(isSourceName);
  if (paths.length === 0) return `${name} holds no files. Hand in ${wanted}.`;
  if (holdsOnly(".java"))
    return `${name} holds Java files, but this course is in ${isTypeScript ? "TypeScript" : "JavaScript"}. Hand in ${wanted}.`;
  if (holdsOnly(".ipynb"))
    return `${name} holds only notebooks, and the answers are in the ${isTypeScript ? ".ts" : ".js"} files beside them. Hand in ${wanted}.`;
  if (holdsOnly(".js") && isTypeScript)
    return `${name} holds JavaScript files, but the TypeScript ones are graded. Hand in ${wanted}.`;
  const sample = paths.slice(0, 4).map((file) => path.basename(file));
  return `${name} holds ${listed(paths.length > 4 ? [...sample, "more"] : sample)}, but no file to grade. Hand in ${wanted}.`;
}

function addRequired(handIn: OpenHandIn, name: string, file: FoundFile): void {
  if (!file.bytes || file.bytes.length > LIMITS.sourceBytes)
    throw new InputError(tooLargeText(file.path));
  const oddities = addFile(handIn, name, file.bytes);
  const { text } = handIn.files[handIn.files.length - 1];
  if (
    text.startsWith("{\\rtf") ||
    /^(PK\x03\x04|%PDF-)/.test(text) ||
    text.split("\0").length > 10
  ) {
    throw new InputError(
      `${file.path} is not plain text; a word processor may have saved it. Save it from a code editor and resend it.`,
    );
  }
  const actualName = file.sentAs ?? path.basename(file.path);
  if (file.sentAs || actualName !== path.basename(name))
    handIn.notes.push({ kind: "other-name", file: name, sentAs: actualName });
  if (oddities.length > 0) handIn.notes.push({ kind: "other-format", file: name, oddities });
}

/**
 * Makes a hand-in of gathered files.
 * @param name what to call the hand-in in messages
 * @throws InputError if it cannot be graded
 */
export function handInFrom(
  contents: Contents,
  name: string,
  assignments: Assignment[],
): OpenHandIn {
  if (assignments.length === 0) throw new InputError("The course has no assignment yet.");
  const copies = copiesIn(contents, assignments);
  // With only the starter in reach, the real work may be what could not be opened.
  if (
    copies.length === 0 ||
    (contents.obstacles.length > 0 && copies.every((copy) => copy.touched === 0))
  ) {
    throw new InputError(whyNothingToGrade(contents, assignments, name));
  }
  const chosenCopies = chooseAssignment(copies);
  const [{ assignment }] = chosenCopies;
  const isOnlyStarter = ({ folder, touched }: Copy): boolean =>
    touched === 0 && `/${folder}`.endsWith(`/starter/${assignment.name}`);
  if (chosenCopies.every(isOnlyStarter))
    throw new InputError(
      `${name} holds the course's starter, and no work/${assignment.name}/. Hand in that folder; in a repository, commit and push it.`,
    );
  const candidates = filesFor(contents, assignment);
  const choice = chooseFiles(chosenCopies);
  if (choice.files.size < requiredFiles(assignment).length && contents.obstacles.length > 0)
    throw new InputError(obstacleText(contents.obstacles[0]));
  const handIn = emptyHandIn(assignment);
  if (choice.folder !== "") handIn.notes.push({ kind: "in-folder", folder: choice.folder });
  if (contents.clutter > 0) handIn.notes.push({ kind: "clutter", count: contents.clutter });
  handIn.notes.push(...choice.guesses);
  for (const { problem } of contents.obstacles) handIn.notes.push({ kind: "skipped", problem });
  for (const [requiredName, file] of choice.files) addRequired(handIn, requiredName, file);
  addOtherFiles(handIn, candidates, choice.folder);
  placeLooseHelpers(handIn);
  handIn.notes.push(...renamedFiles(assignment, handIn.files));
  noteMisplaced(handIn, candidates, contents);
  return withGivenFiles(handIn);
}
