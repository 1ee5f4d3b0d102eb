import { gzipSync } from "fflate";
import { packTar } from "modern-tar";
import path from "path-browserify";
import { backupNameOf, counted, digest, InputError, pathOf } from "../../grader/base";
import {
  ceilingText,
  hasEnding,
  host,
  isClutter,
  loadAssignment,
  missingParts,
  missingPartText,
  requiredFiles,
  textsOf,
} from "../../grader";
import type {
  Assignment,
  Course,
  Graded,
  GradeOptions,
  Note,
  Result,
  SourceFile,
} from "../../grader";
import type { Folder } from "../../grader/base";
import { usedMedia } from "../game-host/web-page/own-media";
import { hasUnsavedDraft } from "./drafts";
import { lostFiles, lostText } from "./lost-files";
import { archiveOf, sealOf } from "./seal";
import { listingPage } from "./submission-html";

const UNSAVED_DRAFT =
  "The game's editor has a draft with changes that are in no file, so they are not packed. Open the game in its lesson. Save that draft if you want it, or else discard it.";

/** Grades a folder or an archive in work/. */
export type GradeInWork = (name: string, options: GradeOptions) => Promise<Result>;

export interface Submission {
  /** These two are places in work/. */
  archive: string;
  listing: string;
  /** Of the files that it was made from. */
  seal: string;
  /** These two are names in the assignment's folder. */
  packed: string[];
  leftOut: string[];
  /** The grade of the archive itself. */
  result: Graded;
  warnings: string[];
}

function graded(result: Result): Graded {
  if (result.status === "graded") return result;
  throw result.status === "unreadable" ? new InputError(result.message) : new Error(result.message);
}

function attachmentsOf(work: Folder, { name: folder, attachments }: Assignment): string[] {
  return work
    .filesIn(folder)
    .filter((name) => !name.startsWith(".") && hasEnding(name, ...attachments));
}

/** Those that the student has added or changed, at any depth. */
function ownFilesOf(work: Folder, { course, name: folder }: Assignment): string[] {
  const { files } = host();
  const isStarters = (place: string): boolean => {
    const original = pathOf(course, "starter", place);
    return (
      files.kindOf(original) === "file" && digest(files.read(original)) === digest(work.read(place))
    );
  };
  const own = work.pathsUnder(folder).filter((place) => !isClutter(place) && !isStarters(place));
  return own.map((place) => place.slice(folder.length + 1));
}

/** What goes into the archive, by its name in the assignment's folder. */
function contentsOf(
  work: Folder,
  assignment: Assignment,
  files: SourceFile[],
): Map<string, Uint8Array> {
  const placeOf = (name: string): string => path.join(assignment.name, name);
  const contents = new Map(
    files.map(({ name, text }) => [name, new TextEncoder().encode(text) as Uint8Array]),
  );
  // A document that is too large to show is still handed in.
  const unread = assignment.documents.filter(
    (name) => work.kindOf(placeOf(name)) && !contents.has(name),
  );
  const media = assignment.project.hasPages
    ? usedMedia(ownFilesOf(work, assignment), [...assignment.starter, ...files])
    : [];
  for (const name of [...unread, ...attachmentsOf(work, assignment), ...media])
    contents.set(name, work.read(placeOf(name)));
  return contents;
}

async function pack(folder: string, contents: Map<string, Uint8Array>): Promise<Uint8Array> {
  const entries = [...contents].map(([name, body]) => ({
    header: { name: path.join(folder, name), size: body.length },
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
  notes: Note[],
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
    ...missingParts({ assignment, files }, work.filesIn(assignment.name)).map((part) =>
      missingPartText(part, assignment),
    ),
    ...(hasUnsavedDraft(work, assignment.name) ? [UNSAVED_DRAFT] : []),
    ...textsOf(notes, "guessed-encoding"),
    ...unfilled.map(({ name }) => `The header of ${name} is not filled in.`),
    ...(result.notStarted.length > 0
      ? [`${counted(result.notStarted.length, "part is", "parts are")} not started.`]
      : []),
    ...(result.deduction
      ? [
          ceilingText(result) ??
            `It ${result.deduction.reason.replaceAll("-", " ")}, which costs ${result.deduction.points} points.`,
        ]
      : []),
  ];
}

/** An archive without the code that a renamed file holds would not be what the student sees. */
function assertNothingRenamed(work: Folder, assignment: Assignment, notes: Note[] = []): void {
  const renamed = lostFiles(work, assignment).filter(({ holder }) => holder);
  const causes = [...renamed.map(lostText), ...textsOf(notes, "renamed")];
  if (causes.length > 0) throw new InputError(`Nothing was packed. ${causes.join(" ")}`);
}

async function packAndGrade(
  work: Folder,
  grade: GradeInWork,
  definition: Assignment,
): Promise<Submission> {
  const assignment = definition.name;
  assertNothingRenamed(work, definition);
  const own = graded(await grade(assignment, { assignment, illustrated: true, explained: true }));
  const { files = [], noteFacts: notes } = own;
  assertNothingRenamed(work, definition, notes);
  const [archive, listing] = [archiveOf(assignment), `hand-in/${assignment}-listing.html`];
  const contents = contentsOf(work, definition, files);
  work.write(archive, await pack(assignment, contents));
  work.write(listing, listingPage(own));
  const seal = sealOf(work, assignment);
  const result = graded(await grade(archive, { assignment, explained: true }));
  return {
    archive,
    listing,
    seal,
    packed: [...contents.keys()],
    leftOut: ownFilesOf(work, definition).filter((name) => !contents.has(name)),
    result: { ...result, notes: [], noteFacts: [] },
    warnings: warningsFor(work, definition, result, files, notes),
  };
}

/**
 * Packs an assignment from work/, and grades the archive, so that the student sees what the instructor will.
 * If that fails, no archive is left that could be handed in by mistake.
 */
export async function submit(
  work: Folder,
  grade: GradeInWork,
  course: Course,
  assignment: string,
): Promise<Submission> {
  const definition = loadAssignment(course, assignment);
  try {
    return await packAndGrade(work, grade, definition);
  } catch (error) {
    const archive = archiveOf(assignment);
    // It is not deleted, since it may be the last copy of a file that is lost.
    if (work.kindOf(archive)) work.rename(archive, backupNameOf(work, archive));
    throw error;
  }
}
