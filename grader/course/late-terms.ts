// The terms of a late policy, as course.json and a policy file both write them.
import * as v from "valibot";
import { fields, numberFrom, text } from "../base/settings-file";

export const LATE_TERMS = {
  /** The zone of the times in the download, where that is another. */
  downloadZone: text,
  graceMinutes: numberFrom(0, 100_000),
  percentPerDay: numberFrom(0, 100),
  capPercent: numberFrom(0, 100),
  /** What a late mark without a time counts as. */
  lateMarkDays: numberFrom(0, 100),
  /** Whether a clone counts as handed in when its work was last committed. */
  commitTimes: v.boolean("true or false"),
};

const someTerms = v.partial(fields(LATE_TERMS));

/** Any of the terms, or false for no policy. A union would not name the term that is wrong. */
export const lateChangesSchema = v.lazy((late) => (late === false ? v.literal(false) : someTerms));

export type LateChanges = v.InferOutput<typeof lateChangesSchema>;
