import { DateTime, Info } from "luxon";
import * as v from "valibot";
import { fields, numberFrom, readSettings, text } from "../../../grader/base/settings-file";
import { counted, rounded } from "../../../grader/base/words";
import { forUser } from "../../../grader/node/paths";
import { timeIn } from "./sheets/dates";

const zone = v.pipe(
  text,
  v.check(
    (name) => Info.normalizeZone(name).isValid && !/^(local|system|default)$/i.test(name),
    'a time zone, such as "Europe/Paris" or "UTC-5"',
  ),
);

const policySchema = fields({
  formatVersion: v.optional(v.literal(1, "1")),
  due: text,
  zone,
  /** The zone of the times in the download, where that is another. */
  downloadZone: v.optional(zone),
  graceMinutes: v.optional(numberFrom(0, 100_000), 0),
  percentPerDay: numberFrom(0, 100),
  capPercent: v.optional(numberFrom(0, 100), 100),
  /** What a late mark without a time counts as. */
  lateMarkDays: v.optional(numberFrom(0, 100), 1),
});

export interface LatePolicy extends Omit<v.InferOutput<typeof policySchema>, "due"> {
  due: DateTime;
}

export interface Lateness {
  days: number;
  percent: number;
  /** For the student. */
  account: string;
}

export function readLatePolicy(file: string): LatePolicy {
  const policy = readSettings(file, policySchema);
  return { ...policy, due: timeIn(policy.due, policy.zone, `${forUser(file)}, due`) };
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
      days,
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
