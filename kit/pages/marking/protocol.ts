// What the marking page and its server say to each other.
import type { HandParts, Result } from "../../../grader";
import type { Status } from "../../grades/grade";
import type { Entry, Remark } from "../../grades/marks";
import type { WorkToRead } from "../class/work-to-read";

export interface ListedStudent {
  id: string;
  name: string;
  /** A mark of the hand-in as it is now. */
  work: string;
  /** Their place in an order that says nothing of their name. */
  number: number;
  isGraded: boolean;
  /** Whether they handed nothing in. They can only be excused, or given a score. */
  isAbsent: boolean;
  /** Of a group. */
  members: { id: string; name: string }[];
  hasDeduction: boolean;
  /** Shared by all who fail the same checks with the same hints. */
  group?: number;
}

/** A settled grade, as the page shows it. */
export interface Standing {
  score: number | null;
  status: Status;
  changes: string[];
  /** Whether a decision stands in place of the marks. */
  isDecided: boolean;
  flags: string[];
  /** Those that were made on an earlier hand-in, at their place in this one. */
  moved: Remark[];
  /** Of the members whose grade is not the group's. */
  exceptions: { id: string; grade: string }[];
}

export interface Overview {
  /** Changes when the class is graded again, or the server starts again. */
  version: string;
  title: string;
  marker: string;
  /** Such as "share 2 of 3". */
  share?: string;
  maxScore: number;
  parts: HandParts;
  /** That of the late policy. Without one there is nothing to extend. */
  zone?: string;
  students: ListedStudent[];
  /** What the members of each group fail. */
  groups: string[];
}

export interface WorkView {
  /** Without its files, which are in `work`. */
  result: Result;
  work?: WorkToRead;
  notices: string[];
  /** As markup: what is new since it was marked. */
  changes?: string;
  /** The student's game files that can be played, or "" where their code is the whole game. */
  playable: string[];
  hasPlaytest?: boolean;
  /** Whether what can be played is a web page. */
  isWebPage?: boolean;
}

export interface SyncRequest {
  version?: string;
  /** How many of the server's entries the page has. */
  seen: number;
  entries: Entry[];
}

export interface SyncReply {
  /** Only for a page of another version. */
  overview?: Overview;
  seen: number;
  entries: Entry[];
  /** By id, and only when anything has changed. */
  standings?: [string, Standing][];
  troubles: string[];
}
