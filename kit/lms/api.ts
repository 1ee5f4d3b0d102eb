// What the rest of the kit may know of an LMS's web API.
import type { LmsDeduction, Timing } from "../grades/facts";
import type { Enrolled, Student } from "./lms";
import type { Site } from "./web/site";

/** A file to fetch, or what a student typed into the LMS's own form. */
export type RemoteFile = {
  /** The same for the same file, and never for another. It tells nothing of who sent it. */
  key: string;
  name: string;
} & ({ url: string; size: number } | { text: string });

export interface Attempt {
  /** In ISO form, in UTC. */
  time: string;
  files: RemoteFile[];
}

/** Our own feedback to one person, as the LMS has it. */
export type FeedbackThere =
  | { kind: "shown"; reference?: string; hasLeftovers?: boolean }
  /** Someone has saved feedback that the API does not show. To send ours would replace it. */
  | { kind: "hidden" }
  /** The assignment takes no comments. */
  | { kind: "none" };

export interface Person extends Pick<Enrolled, "name" | "otherIds" | "holds" | "state"> {
  /** The same in every assignment. Under anonymous marking it must never be stored or shown. */
  userId: string;
  /** Holds for this assignment only, and tells nothing of who they are. */
  number?: string;
  /** Those who hand in together. */
  group?: { id: string; name: string };
  /** Where the LMS gives one person's grade to others too: a key that they all share. */
  gradedWith?: string;
  /** Those that hold any work, the latest first. */
  attempts: Attempt[];
  timing: Timing;
  deduction?: LmsDeduction;
  isTestStudent?: boolean;
  isLocked?: boolean;
  /** Whether the grade was given for having nothing handed in. */
  isForMissingWork?: boolean;
  /** Whether the student can see the grade. */
  isVisible: boolean;
  /** Changes whenever someone saves a grade or feedback. There is none until someone has. */
  stamp?: string;
  /** The list of the class may leave this out. `look` always has it. */
  feedback?: FeedbackThere;
}

/** The settings on which what we send depends. */
export interface Terms {
  maximum?: number;
  deductsForLateness: boolean;
  takesPage: boolean;
}

export interface RemoteClass {
  title: string;
  terms: Terms;
  isAnonymous: boolean;
  people: Person[];
  /** Why no grades can be sent, with the remedy. */
  refusal?: string;
  /** Whether a new grade stays hidden from its student until the teacher shows it. */
  hidesNewGrades: boolean;
  /** What to click so that students see their grades. */
  howToShow: string;
  notices: string[];
}

export interface Delivery {
  /** Without any, the grade stays as it is. */
  points?: number;
  /** Plain text. */
  comment: string[];
  page: Uint8Array;
}

export interface Connection {
  /** @param isQuick whether due times may be left out, where they cost a request for each student */
  read(isQuick?: boolean): Promise<RemoteClass>;
  /** One person of the last `read`, as they stand now. */
  look(person: Person): Promise<Person>;
  download(url: string, mostBytes: number): Promise<Buffer>;
  /** Adds our feedback, or replaces it. It needs a `look` just before, and success proves nothing until the next. */
  send(person: Person, delivery: Delivery): Promise<void>;
  /** Removes the leftovers of earlier deliveries, which the last `look` found. */
  tidy?(person: Person): Promise<void>;
}

export interface Api {
  /** An assignment's address, to show as a pattern. */
  example: string;
  /** @returns the address in its plainest form, or undefined if it is not that of one of this system's assignments */
  addressIn(url: URL): string | undefined;
  /** Where an instructor gets a token. */
  aboutToken(address: string): string;
  connect(address: string, site: Site): Connection;
  /** Whether a hand-in from the system's own zip is this person's, or their group's. */
  isTheirs(handIn: Student, person: Person): boolean;
  /** The ids that the system's own sheet has for a person. */
  idsInSheet(person: Person): Partial<Pick<Enrolled, "id" | "memberId">>;
  howToExcuse: string;
  /** What to click so that members of a group can have different grades. */
  howToGradeApart?: string;
}
