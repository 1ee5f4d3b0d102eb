// The pages that a run writes into the results. kit/pages/ draws them, and the command hands them in.
import type { Assignment } from "../../grader";
import type { Publishing } from "./publish/progress";
import type { SimilarPair } from "./similarity/pairs";
import type { StudentRecord } from "./store/record-format";
import type { Row } from "./students/dashboard-row";
import type { Assessment } from "./students/final-grades";
import type { Term } from "./term/term";

export interface ClassOverview {
  assignment: Assignment;
  maxScore: number;
  rows: Row[];
  /** Those that have a page, the most alike first. */
  pairs: (SimilarPair & { page: string })[];
  pairCount: number;
  /** Answers with too little code to tell a copy from chance. */
  tooShortCount: number;
  howToReturn: string[];
  /** For a class that came through the LMS's API. */
  publishing?: Publishing;
  /** Matters that belong to no one row. */
  warnings: string[];
}

/** Each gives the text of a whole file. */
export interface ClassPages {
  dashboard(overview: ClassOverview): string;
  feedback(assignment: Assignment, maxScore: number, record: StudentRecord, of: Assessment): string;
  pair(pair: SimilarPair, records: StudentRecord[]): string;
  /** @param out the page's folder, where its links start from */
  term(term: Term, out: string): string;
}
