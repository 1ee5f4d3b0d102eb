// What the marking page and its server say to each other.
import type { HandParts } from "../../../grader/course/rubric";
import type { FinalScore } from "../class/final-score";
import type { Entry } from "../../grades/marks";

export interface ListedStudent {
  id: string;
  name: string;
  /** A mark of the hand-in as it is now. */
  work: string;
  /** Their place in an order that says nothing of their name. */
  number: number;
  isGraded: boolean;
  hasDeduction: boolean;
  /** Shared by all who fail the same checks with the same hints. */
  group?: number;
}

export interface Standing extends FinalScore {
  isScoreSet: boolean;
  flags: string[];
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
