// What the rest of the kit may know of a learning management system. Each system's folder has one Lms.
import type { LmsDeduction, Timing } from "../grades/facts";
import type { Api } from "./api";
import type { Sheet } from "./csv";

/** What a name at the top of a download says. */
export interface Label {
  id: string;
  name?: string;
  /** The file's name as the student gave it. A folder has none. */
  fileName?: string;
  /** On the system's own clock, whose zone is not given. */
  time?: string;
  isLate?: boolean;
  /** Greater for a later upload. */
  order?: number;
  isReceipt?: boolean;
  /** Whether the id is one that the system made up for anonymous marking. */
  isAnonymous?: boolean;
  /** A time that could not be read, as it was written. */
  unreadTime?: string;
}

/** Whom a hand-in is from: a student, or a group. */
export interface Student {
  id: string;
  name: string;
  /** The system whose download gave the id and the name. A plain folder or archive has none. */
  source?: string;
  /** When the latest attempt came, on the clock of the system that it came through. */
  time?: string;
  isLate?: boolean;
  /** The download's own names for the latest uploads, by which feedback finds its way back. */
  entries?: { name: string; fileName?: string }[];
  /** For work that came through the system's API: a mark of its latest attempt, and whether a file of that could not be had. */
  attempt?: { mark: string; isIncomplete?: boolean };
}

export interface DownloadFormat {
  /** Takes all the names at once, since the rest of the class often settles how one name splits. */
  read(names: string[], receipt: (name: string) => string): (Label | undefined)[];
  /** Whether a student has another id in each assignment. */
  idsChange?: boolean;
  /** Files at its top that are the system's own. */
  ownFiles?: string[];
  /** Whether this is the pretend student with which a teacher tries an assignment. */
  isTestStudent?(student: Student): boolean;
  /** Whether it has no times, and the system's gradebook has them. */
  hasTimesInSheet?: boolean;
  /** What to tell the instructor when a hand-in lacks files. */
  aboutLackingFiles?: string;
}

/** One person in a gradebook, and all that it says of them. */
export interface Enrolled {
  row: number;
  /** Unique in the sheet, and the one that the system's own download uses for a person. */
  id: string;
  /** The id of their own row in our results, where `id` could be a group's. */
  memberId?: string;
  /** One that is theirs in every assignment, if the sheet has any. */
  lastingId?: string;
  /** Such as a login or an email address, in the same order for everyone. One may be empty. */
  otherIds: string[];
  name: string;
  /** Their group's name, and then the names that a download could give it. */
  groups?: string[];
  maximum?: number;
  /** What the assignment's column holds now. */
  holds?: number | "excused";
  isLocked?: boolean;
  isTestStudent?: boolean;
  comment?: string;
  timing?: Timing;
  /** A time that could not be read, as it was written. */
  unreadTime?: string;
  /** How the hand-in stands, if not simply handed in. */
  state?: { kind: "draft" | "reopened" } | { kind: "other"; words: string };
  /** The id of their hand-in, or of their group's. Only an API tells this and the next two. */
  handInId?: string;
  /** Who gave the grade that is there. A "stand-in" is for missing work, or came from another folder of results. */
  author?: "us" | "person" | "stand-in";
  deduction?: LmsDeduction;
}

/** Who is in the class, from a sheet or from the API. */
export interface ClassList {
  lms: Lms;
  students: Enrolled[];
  /** Whether the work is handed in by groups. */
  hasGroups?: boolean;
  /** Whether it came through the API, so that nothing in it is a guess. */
  isLive?: boolean;
}

export interface Gradebook extends ClassList {
  sheet: Sheet;
  /** The column to fill. */
  target: number;
  /** Whether each row can take a comment. "on-need" costs those that are there their formatting. */
  comments?: "always" | "on-need";
  notices: string[];
}

export interface ColumnWanted {
  /** The assignment's title. */
  title: string;
  /** The value of --column. */
  column?: string;
}

export interface FilledRow {
  student: Enrolled;
  grade: number | "excused";
  /** In HTML. Either every row has one, or none has. */
  comment?: string;
}

export interface GradebookFormat {
  /** For the message about a sheet that nothing recognises. */
  needs: string;
  /** Sees a row's cells, tidied, and the rows below it. */
  isHeader(names: string[], below: () => string[][]): boolean;
  /** @throws InputError if it cannot take our grades */
  read(sheet: Sheet, wanted: ColumnWanted): Omit<Gradebook, "lms" | "sheet">;
  /** A file to import, with these rows only, and no cell that we do not mean to change. */
  write(gradebook: Gradebook, rows: FilledRow[]): string;
  /** Whether an id of the system's own download is enough to know a row by. */
  trustsOwnIds?: boolean;
  /** Whether its download has no id that its sheet has, so that names must serve. */
  matchesByName?: boolean;
  capsAtMaximum?: boolean;
  /** What to click, where an import cannot excuse a student. */
  howToExcuse?: string;
  /** What to tell the instructor when some in the sheet have no hand-in. */
  aboutAbsent?: string;
  howToImport(file: string): string;
}

export interface Feedback {
  student: Student;
  page: Uint8Array;
  summary: string[];
}

export type ZipEntry = [name: string, bytes: Uint8Array] | undefined;

export interface FeedbackFormat {
  entryFor(feedback: Feedback): ZipEntry | Promise<ZipEntry>;
  /** Whether a second upload adds to the first, and does not replace it. */
  pilesUp?: boolean;
  howToUpload(file: string): string;
}

export interface Lms {
  title: string;
  download: DownloadFormat;
  gradebook: GradebookFormat;
  /** None if it takes no zip of feedback. */
  feedback?: FeedbackFormat;
  /** None if we reach it only by files. */
  api?: Api;
}
