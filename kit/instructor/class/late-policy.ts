import { DateTime } from "luxon";
import * as v from "valibot";
import { checkedSettings, fields, readSettings, text } from "../../../grader/base/settings-file";
import { counted, rounded } from "../../../grader/base/words";
import { LATE_TERMS } from "../../../grader/course/late-terms";
import { forUser } from "../../../grader/node/paths";
import { timeIn, zoneSchema } from "../../grades/dates";

const termsSchema = fields({
  zone: zoneSchema,
  downloadZone: v.optional(zoneSchema),
  graceMinutes: v.optional(LATE_TERMS.graceMinutes, 0),
  percentPerDay: LATE_TERMS.percentPerDay,
  capPercent: v.optional(LATE_TERMS.capPercent, 100),
  lateMarkDays: v.optional(LATE_TERMS.lateMarkDays, 1),
});

const policySchema = fields({
  formatVersion: v.optional(v.literal(1, "1")),
  due: text,
  ...termsSchema.entries,
});

/** A late policy without its due time. */
export type LateTerms = v.InferOutput<typeof termsSchema>;

export interface LatePolicy extends LateTerms {
  due: DateTime;
}

export interface Lateness {
  percent: number;
  /** For the student. */
  account: string;
}

export function readLatePolicy(file: string): LatePolicy {
  const policy = readSettings(file, policySchema);
  return { ...policy, due: timeIn(policy.due, policy.zone, `${forUser(file)}, due`) };
}

/** Checks the late terms that a file gives, and fills in the rest. */
export function lateTermsOf(file: string, late: object): LateTerms {
  return checkedSettings(file, { late }, v.object({ late: termsSchema })).late;
}

/** As a student would be told. */
export function termsInWords({ percentPerDay, capPercent, graceMinutes }: LateTerms): string {
  const cap = capPercent < 100 ? `, up to ${capPercent}%` : "";
  const grace = graceMinutes > 0 ? `, after ${counted(graceMinutes, "minute")} of grace` : "";
  return `each day begun costs ${percentPerDay}% of the score${cap}${grace}`;
}

/**
 * Lateness comes from the download's own time or mark, never from a file's.
 * @param extension the student's own due time
 */
export function latenessOf(
  policy: LatePolicy,
  { time, isLate }: { time?: string; isLate?: boolean },
  extension?: DateTime,
): Lateness | undefined {
  const due = (extension ?? policy.due).setZone(policy.zone);
  const shown = (moment: DateTime): string =>
    moment.setZone(policy.zone).setLocale("en").toFormat("d MMM yyyy HH:mm");
  const penalty = (days: number, why: string): Lateness => {
    const percent = rounded(Math.min(policy.capPercent, days * policy.percentPerDay));
    return {
      percent,
      account: `${why}, which counts as ${counted(days, "day")} late and costs ${percent}% of the score`,
    };
  };
  // With only a mark, there is no telling whether an extension was met, so it is taken to be.
  if (time === undefined)
    return isLate && !extension ? penalty(policy.lateMarkDays, "Marked late") : undefined;
  const handedIn = DateTime.fromISO(time, { zone: policy.downloadZone ?? policy.zone }).setZone(
    policy.zone,
  );
  // A deadline of 23:59 includes all of that minute.
  const deadline = due.endOf("minute");
  if (handedIn <= deadline.plus({ minutes: policy.graceMinutes })) return undefined;
  return penalty(
    Math.ceil(handedIn.diff(deadline, "days").days),
    `Handed in ${shown(handedIn)} and due ${shown(due)} (${policy.zone})`,
  );
}
