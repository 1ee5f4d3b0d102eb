import { gzipSync } from "fflate";
import { packTar } from "modern-tar";
import path from "path-browserify";
import { InputError } from "../../../grader/base/errors";
import { counted } from "../../../grader/base/words";
import { loadAssignment, requiredFiles } from "../../../grader/course/assignment";
import type { Assignment } from "../../../grader/course/assignment";
import type { Course } from "../../../grader/course/course";
import type { GradeOptions } from "../../../grader/grade";
import { isAboutRenaming } from "../../../grader/intake/renamed";
import { reportPage } from "../../../grader/report/html";
import { listingHtml } from "../../../grader/report/html-parts";
import type { Graded, Result, SourceFile } from "../../../grader/result";
import type { Folder } from "../../common/folder";

/** Grades a folder or an archive in work/. */
export type GradeInWork = (name: string, options: GradeOptions) => Promise<Result>;

export interface Submission {
  /** These two are places in work/. */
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
function attachmentsOf(
  work: Folder,
  assignment: Assignment,
): { ending: string; names: string[] }[] {
  const present = work.filesIn(assignment.name).filter((name) => !name.startsWith("."));
  return assignment.attachments.map((ending) => ({
    ending,
    names: present.filter((name) => name.toLowerCase().endsWith(ending.toLowerCase())),
  }));
}

async function pack(
  work: Folder,
  assignment: Assignment,
  files: SourceFile[],
): Promise<Uint8Array> {
  const placeOf = (name: string): string => path.join(assignment.name, name);
  const contents = new Map(
    files.map(({ name, text }) => [name, new TextEncoder().encode(text) as Uint8Array]),
  );
  // A document that is too large to show is still handed in.
  const unread = assignment.documents.filter(
    (name) => work.kindOf(placeOf(name)) && !contents.has(name),
  );
  const attachments = attachmentsOf(work, assignment).flatMap(({ names }) => names);
  for (const name of [...unread, ...attachments]) contents.set(name, work.read(placeOf(name)));
  const entries = [...contents].map(([name, body]) => ({
    header: { name: placeOf(name), size: body.length },
    body,
  }));
  return gzipSync(await packTar(entries));
}

/** @param notes those on the student's own files, which packing turns into UTF-8 */
function warningsFor(
  work: Folder,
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
    ...attachmentsOf(work, assignment)
      .filter(({ names }) => names.length === 0)
      .map(
        ({ ending }) =>
          `There is no ${ending} file in ${work.nameOf(result.assignment)}. Put yours there, and submit again.`,
      ),
    ...result.notes.filter((note) => note.includes("not filled in")),
    ...notes.filter((note) => note.includes("is not UTF-8") || isAboutRenaming(note)),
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

export function listingPage({ title, files = [] }: Graded): string {
  return reportPage(
    title,
    files.map((file) => listingHtml(file)),
  );
}

/** Packs an assignment from work/, and grades the archive, so that the student sees what the instructor will. */
export async function submit(
  work: Folder,
  grade: GradeInWork,
  course: Course,
  assignment: string,
): Promise<Submission> {
  const definition = loadAssignment(course, assignment);
  const own = graded(await grade(assignment, { assignment, illustrated: true }));
  const { files = [], notes } = own;
  const [archive, listing] = [`${assignment}.tgz`, `${assignment}-listing.html`].map(
    (name) => `hand-in/${name}`,
  );
  work.write(archive, await pack(work, definition, files));
  work.write(listing, listingPage(own));
  const result = graded(await grade(archive, { assignment }));
  return {
    archive,
    listing,
    result: { ...result, notes: [] },
    warnings: warningsFor(work, definition, result, files, notes),
  };
}
