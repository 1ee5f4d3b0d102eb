// What each person should have in the LMS. It is all read from their one settled grade.
import { hasStep, isDecided, isFinal, scoreToSend } from "../../grades/grade";
import { referenceLine } from "../../lms/comment";
import type { ClassList, Enrolled } from "../../lms/lms";
import { asLastSeen } from "../live/class-list";
import type { Listed, LiveClass } from "../live/live-class";
import { readReceipt, referenceFor } from "../live/receipts";
import type { Receipt, Sent } from "../live/receipts";
import { summaryOf } from "../outputs/feedback-text";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import { pointsFor } from "../students/grades-in-lms";

/** Why there is nothing to send. */
export type Lack =
  | "missing"
  | "unmarked"
  | "held-back"
  | "no-score"
  | "excused"
  | "excused-here"
  | "locked"
  | "theirs";

export interface Content extends Sent {
  comment: string[];
}

export interface Parcel {
  /** As we last saw them in the LMS. */
  listed: Listed;
  row: Row;
  receipt: Receipt;
  /** Whether a person gave the grade that is there. */
  isTheirGrade: boolean;
  content: Content | Lack;
}

export type Ready = Omit<Parcel, "content"> & { content: Content };

export interface LiveSettings {
  live: LiveClass;
  classList: ClassList;
  maxScore: number;
}

const MOST_LINES = 12;

export function isReady(parcel: Parcel): parcel is Ready {
  return typeof parcel.content === "object";
}

function lackOf({ holds, isLocked, author }: Enrolled, { grade, isAbsent }: Row): Lack | undefined {
  const { status } = grade;
  if (status === "missing" || status === "unmarked") return status;
  if (grade.doubt) return "held-back";
  if (status === "excused") return holds === "excused" ? "excused" : "excused-here";
  if (isLocked) return "locked";
  if (hasStep(grade, "typed")) return isAbsent || author === "stand-in" ? "theirs" : undefined;
  // A student whose work could not be read is told why, and gets no grade.
  const canBeTold = status !== "error" && holds === undefined;
  return isFinal(grade) || canBeTold ? undefined : "no-score";
}

function contentOf(
  person: Enrolled,
  row: Row,
  { live, classList, maxScore }: LiveSettings,
): Content {
  const { grade, score, hand, parts, attempt } = row;
  const { maximum = maxScore, takesPage } = live.terms;
  const scaled = (ours: number): number => pointsFor(classList, person, ours, maxScore);
  const toSend = hasStep(grade, "typed") ? null : scoreToSend(grade);
  const points = toSend === null ? undefined : scaled(toSend);
  const lines = summaryOf(row, maxScore);
  if (score !== null && scaled(score) !== score)
    lines.splice(1, 0, `In the gradebook that is ${scaled(score)} of ${maximum}.`);
  // Not the page itself, or a new look of the pages would be sent to everyone.
  const marks = (isDecided(grade) ? [] : hand.parts).map(({ criteria }) =>
    criteria.map((each) => each.score),
  );
  const reference = referenceFor([lines, marks, parts, attempt?.mark, takesPage], points);
  const shown = takesPage
    ? [...lines.slice(0, MOST_LINES), "The attached page has the details."]
    : lines;
  return { reference, points, maximum, comment: [...shown, referenceLine(reference)] };
}

/** @param rows with those who handed nothing in */
export function parcelsOf(rows: Row[], settings: LiveSettings, results: ResultsFolder): Parcel[] {
  const { live } = settings;
  const parcels = rows.flatMap((row) =>
    row.people.map((person): Parcel => {
      const receipt = readReceipt(results, person.id);
      const listed = asLastSeen(live, live.people[person.row], receipt);
      const content = lackOf(person, row) ?? contentOf(person, row, settings);
      return { listed, row, receipt, content, isTheirGrade: person.author === "person" };
    }),
  );
  return parcels.sort((a, b) =>
    a.listed.name.localeCompare(b.listed.name, "en", { numeric: true }),
  );
}
