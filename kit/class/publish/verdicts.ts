// Whether a parcel may be sent, given what the LMS has now.
import { isDecided } from "../../grades/grade";
import type { Person } from "../../lms/api";
import { markOf } from "../live/fetch-files";
import { cameWith, isOurGrade, isSameGrade } from "../live/receipts";
import type { Hold } from "../live/receipts";
import type { Ready } from "./parcels";

export type Verdict = { kind: "send" | "there" } | Hold;

export function isHold(verdict: Verdict): verdict is Hold {
  return verdict.kind !== "send" && verdict.kind !== "there";
}

/** The grade that the LMS has once the parcel is there. */
export function gradeAfter({ content, listed }: Ready): Person["holds"] {
  return content.points ?? listed.holds;
}

export function referenceOf({ feedback }: Person): string | undefined {
  return feedback?.kind === "shown" ? feedback.reference : undefined;
}

/** What has happened since `class` read the LMS, and may change the grade. */
function newsOf({ listed, row }: Ready, now: Person): Hold | undefined {
  const [latest] = now.attempts;
  const datesOf = ({ timing, deduction }: Pick<Person, "timing" | "deduction">): string =>
    JSON.stringify([timing.due, timing.isLate, deduction]);
  if (now.holds === "excused") return { kind: "changed", holds: now.holds };
  if (now.isLocked) return { kind: "locked" };
  if (now.group?.id !== listed.group?.id) return { kind: "new-group" };
  if (!latest) return undefined;
  if (markOf(latest) !== row.attempt?.mark) return { kind: "new-attempt" };
  if (row.attempt.isIncomplete && !isDecided(row.grade)) return { kind: "incomplete" };
  return datesOf(now) === datesOf(listed) ? undefined : { kind: "new-due" };
}

/** @param mayReplace whether feedback that is not this folder's, or that cannot be seen, may be replaced */
export function verdictOn(parcel: Ready, now: Person | undefined, mayReplace: boolean): Verdict {
  if (!now) return { kind: "gone" };
  const news = newsOf(parcel, now);
  if (news) return news;
  const { listed, receipt, content } = parcel;
  const { holds, feedback, stamp } = now;
  const reference = referenceOf(now);
  const hasGrade = isSameGrade(holds, gradeAfter(parcel));
  // Feedback that a teacher has deleted is not sent again.
  if (hasGrade && (reference ?? receipt.last?.reference) === content.reference)
    return { kind: "there" };

  const isOurs = isOurGrade(receipt, holds, content.maximum);
  const isKnown = [content, ...receipt.sent].some((sent) => sent.reference === reference);
  const isByAnother = reference !== undefined && !isKnown;
  const isAsRead = isSameGrade(holds, listed.holds);
  const mayChange =
    content.points !== undefined &&
    (isAsRead || isOurs || (isByAnother && cameWith(holds, reference)));
  if (!hasGrade && !mayChange) return { kind: "changed", holds };
  if (mayReplace) return { kind: "send" };
  if (isByAnother) return { kind: "other-folder" };
  const wasCutOff = receipt.sent.some((sent) => sent.reference !== receipt.last?.reference);
  const isOurFeedback = stamp === receipt.last?.stamp || (wasCutOff && isOurs);
  return { kind: feedback?.kind === "hidden" && !isOurFeedback ? "hidden-feedback" : "send" };
}

export interface Case {
  parcel: Ready;
  now?: Person;
  verdict: Verdict;
}

/**
 * Where one member's grade goes to the whole group, it is sent only if it is right for all of them.
 * @param members everyone in the LMS who would get it
 */
export function holdUnlessAlike(cases: Case[], members: Person[]): void {
  const sending = cases.filter(
    ({ verdict, parcel }) => verdict.kind === "send" && parcel.content.points !== undefined,
  );
  if (sending.length === 0) return;
  const agrees = ({ userId, holds }: Person): boolean => {
    const own = cases.find(({ now }) => now?.userId === userId);
    if (holds === "excused") return true;
    return Boolean(
      own &&
      !isHold(own.verdict) &&
      isSameGrade(gradeAfter(own.parcel), gradeAfter(sending[0].parcel)),
    );
  };
  if (!members.every(agrees)) for (const each of sending) each.verdict = { kind: "group" };
}
