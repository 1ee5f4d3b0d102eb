import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { create } from "tar";
import { InputError } from "../../../grader/base/errors";
import { counted } from "../../../grader/base/words";
import { loadAssignment, requiredFiles } from "../../../grader/course/assignment";
import type { Assignment } from "../../../grader/course/assignment";
import type { Course } from "../../../grader/course/course";
import { readBytes, writeWhole } from "../../../grader/node/files";
import type { Grader } from "../../../grader/node/grader";
import { forUser } from "../../../grader/node/paths";
import { reportPage } from "../../../grader/report/html";
import { listingHtml } from "../../../grader/report/html-parts";
import type { Graded, Result, SourceFile } from "../../../grader/result";
import { workFolder } from "../../common/current-course";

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
function attachmentsOf(assignment: Assignment): { ending: string; names: string[] }[] {
  const present = fs
    .readdirSync(workFolder(assignment.name), { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name);
  return assignment.attachments.map((ending) => ({
    ending,
    names: present.filter((name) => name.toLowerCase().endsWith(ending.toLowerCase())),
  }));
}

function pack(assignment: Assignment, files: SourceFile[]): Buffer {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-"));
  const own = (name: string): string => workFolder(assignment.name, name);
  const packed = (name: string): string => path.join(scratch, assignment.name, name);
  try {
    for (const { name, text } of files) writeWhole(packed(name), text);
    // A document that is too large to show is still handed in.
    const unread = assignment.documents.filter(
      (name) => fs.existsSync(own(name)) && files.every((file) => file.name !== name),
    );
    const attachments = attachmentsOf(assignment).flatMap(({ names }) => names);
    for (const name of [...unread, ...attachments]) writeWhole(packed(name), readBytes(own(name)));
    const file = path.join(scratch, "archive");
    create({ cwd: scratch, file, gzip: true, portable: true, sync: true }, [assignment.name]);
    return fs.readFileSync(file);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param notes those on the student's own files, which packing turns into UTF-8 */
function warningsFor(
  assignment: Assignment,
  result: Graded,
  files: SourceFile[],
  notes: string[],
): string[] {
  const missing = requiredFiles(assignment).filter(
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
    ...attachmentsOf(assignment)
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
export async function submit(
  grader: Grader,
  course: Course,
  assignment: string,
): Promise<Submission> {
  const definition = loadAssignment(course, assignment);
  const {
    files = [],
    title,
    notes,
  } = graded(await grader.grade(course, workFolder(assignment), { assignment, illustrated: true }));
  const [archive, listing] = [`${assignment}.tgz`, `${assignment}-listing.html`].map((name) =>
    workFolder("hand-in", name),
  );
  writeWhole(archive, pack(definition, files));
  writeWhole(
    listing,
    reportPage(
      title,
      files.map((file) => listingHtml(file)),
    ),
  );
  const result = graded(await grader.grade(course, archive, { assignment }));
  return {
    archive,
    listing,
    result: { ...result, notes: [] },
    warnings: warningsFor(definition, result, files, notes),
  };
}
