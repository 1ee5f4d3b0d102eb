import path from "node:path";
import { decodeText } from "../../kit/base/encoding";
import { InputError } from "../../kit/base/errors";
import { forUser } from "../../kit/base/paths";
import { counted, listed } from "../../kit/base/words";
import { loadAssignment, loadAssignments, requiredFiles } from "../assignment/assignment";
import type { Assignment } from "../assignment/assignment";
import { inMegabytes, LIMITS } from "../limits";
import type { SourceFile } from "../result";
import { chooseAssignment, chooseFiles } from "./choose";
import type { Choice } from "./choose";
import { contentsAt } from "./contents";
import type { Contents, FoundFile } from "./contents";
import { findCopies, withoutKit } from "./copies";
import { isMeantAs, isSourceName, plainName } from "./names";

/** A hand-in made regular: the required files under their proper names, and whatever else they might import. */
export interface HandIn {
  assignment: Assignment;
  files: SourceFile[];
  /** Every repair that this took. */
  notes: string[];
}

function whyNothingToGrade({ files, others, obstacles }: Contents, assignments: Assignment[], name: string): string {
  if (obstacles.length > 0) return obstacles[0];
  const wanted = assignments.length === 1
    ? listed(requiredFiles(assignments[0]))
    : `the files of one assignment, such as ${listed(requiredFiles(assignments[0]))}`;
  const paths = [...files.map((file) => file.path), ...others];
  const holdsOnly = (ending: string): boolean => !paths.some(isSourceName) && paths.some((file) => file.toLowerCase().endsWith(ending));
  if (paths.length === 0) return `${name} holds no files. Hand in ${wanted}.`;
  if (holdsOnly(".java")) return `${name} holds Java files, but this course is in TypeScript. Hand in ${wanted}.`;
  if (holdsOnly(".ipynb")) return `${name} holds only notebooks, and the answers are in the .ts files beside them. Hand in ${wanted}.`;
  if (holdsOnly(".js")) return `${name} holds JavaScript files, but the TypeScript ones are graded. Hand in ${wanted}.`;
  const sample = paths.slice(0, 4).map((file) => path.posix.basename(file));
  return `${name} holds ${listed(paths.length > 4 ? [...sample, "more"] : sample)}, but no file to grade. Hand in ${wanted}.`;
}

function readRequired(name: string, file: FoundFile, notes: string[]): SourceFile {
  if (!file.bytes) {
    throw new InputError(`${file.path} is larger than ${inMegabytes(LIMITS.sourceBytes)}, which no answer needs. Check that it is the right file.`);
  }
  const { text, oddities } = decodeText(file.bytes);
  if (text.startsWith("{\\rtf") || /^(PK\x03\x04|%PDF-)/.test(text) || text.split("\0").length > 10) {
    throw new InputError(`${file.path} is not plain text; a word processor may have saved it. Save it from a code editor and resend it.`);
  }
  const actualName = path.posix.basename(file.path);
  if (actualName !== name) notes.push(`Read ${actualName} as ${name}.`);
  if (oddities.length > 0) notes.push(`Read ${name} with ${listed(oddities)}.`);
  return { name, text };
}

/** The other files, named as seen from the chosen folder. Only those that are imported will count. */
function readOthers(files: FoundFile[], { folder }: Choice, assignment: Assignment): SourceFile[] {
  const others = new Map<string, SourceFile>();
  for (const { path: file, bytes } of files) {
    if (!bytes || /(^|\/)(solution|starter)s?\//i.test(path.posix.relative(`/${folder}`, `/${file}`))) continue;
    const exact = path.posix.relative(`/${folder}`, `/${file}`);
    if (requiredFiles(assignment).some((required) => isMeantAs(file, required))) continue;
    const document = assignment.documents.find((name) => !exact.includes("/") && isMeantAs(file, name));
    const source = { name: document ?? exact.replace(/\.txt$/i, ""), text: decodeText(bytes).text };
    others.set(source.name, source);
    // A helper may have gained "-1" on its way, just as a required file may.
    const plain = path.posix.join(path.posix.dirname(exact), plainName(exact));
    if (!others.has(plain)) others.set(plain, { ...source, name: plain });
  }
  return [...others.values()];
}

/**
 * Makes a hand-in of gathered files.
 * @param name what to call the hand-in in messages
 * @throws InputError if it cannot be graded
 */
export function handInFrom(contents: Contents, name: string, assignments: Assignment[]): HandIn {
  const candidates = withoutKit(contents);
  const copies = assignments.flatMap((assignment) => findCopies(candidates, assignment));
  // With only the starter in reach, the real work may be what could not be opened.
  if (copies.length === 0 || (contents.obstacles.length > 0 && copies.every((copy) => copy.touched === 0))) {
    throw new InputError(whyNothingToGrade(contents, assignments, name));
  }
  const chosenCopies = chooseAssignment(copies);
  const [{ assignment }] = chosenCopies;
  const choice = chooseFiles(chosenCopies);
  if (choice.files.size < requiredFiles(assignment).length && contents.obstacles.length > 0) throw new InputError(contents.obstacles[0]);
  const notes = [
    ...(choice.folder === "" ? [] : [`Found the files in ${choice.folder}/.`]),
    ...(contents.clutter > 0 ? [`Ignored ${counted(contents.clutter, "hidden, backup or package entry", "hidden, backup or package entries")}.`] : []),
    ...choice.notes,
    ...contents.obstacles.map((obstacle) => `Skipped: ${obstacle.split(". ")[0]}.`),
  ];
  const required = [...choice.files].map(([requiredName, file]) => readRequired(requiredName, file, notes));
  return { assignment, files: [...required, ...readOthers(candidates, choice, assignment)], notes };
}

/** Reads a folder or an archive. Without an assignment's name, the assignment is recognised from the files. */
export async function readHandIn(location: string, assignmentName?: string): Promise<HandIn> {
  const assignments = assignmentName === undefined ? loadAssignments() : [loadAssignment(assignmentName)];
  const name = forUser(location);
  return handInFrom(await contentsAt(location, name), name, assignments);
}
