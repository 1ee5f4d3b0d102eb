import * as v from "valibot";
import { checkedSettings, counted, fields, readSettings, text } from "../../../grader/base";
import { LATE_TERMS } from "../../../grader";
import { forUser } from "../../../grader/node";
import type { LatePolicy, LateTerms } from "../../grades/facts";
import { timeIn, zoneSchema } from "../../grades/dates";

const termsSchema = fields({
  zone: zoneSchema,
  downloadZone: v.optional(zoneSchema),
  graceMinutes: v.optional(LATE_TERMS.graceMinutes, 0),
  percentPerDay: LATE_TERMS.percentPerDay,
  capPercent: v.optional(LATE_TERMS.capPercent, 100),
  lateMarkDays: v.optional(LATE_TERMS.lateMarkDays, 1),
  commitTimes: v.optional(LATE_TERMS.commitTimes),
});

const policySchema = fields({
  formatVersion: v.optional(v.literal(1, "1")),
  due: text,
  ...termsSchema.entries,
});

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
  return `each day late, or part of a day, costs ${percentPerDay}% of the score${cap}${grace}`;
}
