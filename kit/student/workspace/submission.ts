import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { create } from "tar";
import { loadAssignment, requiredFiles } from "../../../grader/course/assignment";
import type { Grader } from "../../../grader/node/grader";
import { reportPage } from "../../../grader/report/html";
import { listingHtml } from "../../../grader/report/html-parts";
import type { Graded, Result, SourceFile } from "../../../grader/result";
import { InputError } from "../../../grader/base/errors";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { forUser, workFolder } from "../../../grader/node/paths";
import { counted } from "../../../grader/base/words";

export interface Submission {
  archive: string;
  listing: string;
  /** The grade of the archive itself. */
  result: Graded;
  warnings: string[];
}

function graded(result: Result): Graded {
  if (result.status === "graded") return result;
  throw result.status === "unreadable" ? new InputError(result.message) : new Error(result.message);
}

/** The names of a student's files with each ending that the assignment asks for. */
function attachmentsOf(assignment: string): { ending: string; names: string[] }[] {
  const present = fs
    .readdirSync(workFolder(assignment), { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name);
  return loadAssignment(assignment).attachments.map((ending) => ({
    ending,
    names: present.filter((name) => name.toLowerCase().endsWith(ending.toLowerCase())),
  }));
}

function pack(assignment: string, files: SourceFile[]): Buffer {
  const stage = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-"));
  try {
    for (const { name, text } of files) writeWhole(path.join(stage, assignment, name), text);
    // A document that is too large to show is still handed in.
    const unread = loadAssignment(assignment).documents.filter(
      (name) =>
        fs.existsSync(workFolder(assignment, name)) && files.every((file) => file.name !== name),
    );
    for (const name of [...unread, ...attachmentsOf(assignment).flatMap(({ names }) => names)])
      writeWhole(path.join(stage, assignment, name), readBytes(workFolder(assignment, name)));
    const file = path.join(stage, "archive");
    create({ cwd: stage, file, gzip: true, portable: true, sync: true }, [assignment]);
    return fs.readFileSync(file);
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}

/** @param notes those on the student's own files, which packing turns into UTF-8 */
function warningsFor(result: Graded, files: SourceFile[], notes: string[]): string[] {
  const missing = requiredFiles(loadAssignment(result.assignment)).filter(
    (name) => !files.some((file) => file.name === name),
  );
  // The linter passes over a file that is not begun, but its header is still unfilled.
  const unfilled = files.filter(
    ({ name, text }) =>
      /^\W*(@author|@date) TODO/m.test(text) ||
      result.style.findings.some(
        ({ file, rule }) => file === name && rule === "bullseye/file-header",
      ),
  );
  return [
    ...missing.map((name) => `${name} is missing.`),
    ...attachmentsOf(result.assignment)
      .filter(({ names }) => names.length === 0)
      .map(
        ({ ending }) =>
          `There is no ${ending} file in ${forUser(workFolder(result.assignment))}. Put yours there, and submit again.`,
      ),
    ...result.notes.filter((note) => note.includes("not filled in")),
    ...notes.filter((note) => note.includes("is not UTF-8")),
    ...unfilled.map(({ name }) => `The header of ${name} is not filled in.`),
    ...(result.notStarted.length > 0
      ? [`${counted(result.notStarted.length, "part is", "parts are")} not started.`]
      : []),
    ...(result.deduction
      ? [
          `It ${result.deduction.reason.replaceAll("-", " ")}, which costs ${result.deduction.points} points.`,
        ]
      : []),
  ];
}

/** Packs an assignment from work/, and grades the archive, so that the student sees what the instructor will. */
export async function submit(grader: Grader, assignment: string): Promise<Submission> {
  const {
    files = [],
    title,
    notes,
  } = graded(await grader.grade(workFolder(assignment), { assignment, illustrated: true }));
  const [archive, listing] = [`${assignment}.tgz`, `${assignment}-listing.html`].map((name) =>
    workFolder("hand-in", name),
  );
  writeWhole(archive, pack(assignment, files));
  writeWhole(
    listing,
    reportPage(
      title,
      files.map((file) => listingHtml(file)),
    ),
  );
  const result = graded(await grader.grade(archive, { assignment }));
  return {
    archive,
    listing,
    result: { ...result, notes: [] },
    warnings: warningsFor(result, files, notes),
  };
}
