// How late one student was. It comes from the LMS's own times and marks, never from a file's.
import { DateTime } from "luxon";
import { rounded } from "../../grader/base";
import type { LatePolicy, Timing } from "./facts";
import type { Disagreement } from "./grade";

export interface Lateness {
  days: number;
  percent: number;
  /** Both are in the policy's zone. A late mark has no time. */
  handedIn?: DateTime;
  due: DateTime;
  /** Whether the time is worked out from how late the LMS says that it was. */
  isEstimate?: boolean;
}

export interface Verdict {
  lateness?: Lateness;
  disagreement?: Disagreement;
}

/** Two people's clocks hardly differ by more, and always by whole quarters of an hour. */
const ZONES_APART_MINUTES = 20 * 60;
const ZONE_STEP_MINUTES = 15;

function onClock({ zone, downloadZone }: LatePolicy, time: string): DateTime {
  return DateTime.fromISO(time, { zone: downloadZone ?? zone }).setZone(zone);
}

function minutesBetween(from: DateTime, to: DateTime): number {
  return to.startOf("minute").diff(from.startOf("minute"), "minutes").minutes;
}

/** An API's times are in UTC. A sheet's have no zone. */
export function hasZone(time: string): boolean {
  return time.endsWith("Z");
}

/** By how many minutes the LMS's clock is ahead of the policy's, judged by the due time that both know. */
export function clockAhead(policy: LatePolicy, { usualDue }: Timing): number {
  if (usualDue === undefined || hasZone(usualDue) || policy.downloadZone !== undefined) return 0;
  const ahead = minutesBetween(policy.due, onClock(policy, usualDue));
  return Math.abs(ahead) <= ZONES_APART_MINUTES && ahead % ZONE_STEP_MINUTES === 0 ? ahead : 0;
}

function momentOf(policy: LatePolicy, timing: Timing, time: string): DateTime {
  return onClock(policy, time).minus({ minutes: clockAhead(policy, timing) });
}

/** The student's due time, before any extension of ours. Of two due times for the class, the later holds. */
export function dueFor(policy: LatePolicy, timing: Timing): DateTime {
  const ofPolicy = policy.due.setZone(policy.zone);
  if (timing.due === undefined) return ofPolicy;
  const due = momentOf(policy, timing, timing.due);
  return timing.due === timing.usualDue ? DateTime.max(due, ofPolicy) : due;
}

interface Arrival {
  /** None where there is only a mark. */
  at?: DateTime;
  isEstimate?: boolean;
  disagreement?: Disagreement;
}

/** Where the clock and the LMS's verdict differ by what a time zone could explain, the verdict holds. */
function arrivalOf(policy: LatePolicy, timing: Timing): Arrival {
  const { time, isLate, lateBy, hasDueDate, due } = timing;
  if (time === undefined) return {};
  const at = momentOf(policy, timing, time);
  // Two times on one clock need no zone.
  if (due !== undefined || isLate === undefined) return { at };
  const byClock = minutesBetween(policy.due, at);
  const mayBeZone = (minutes: number): boolean =>
    policy.downloadZone === undefined && Math.abs(minutes) <= ZONES_APART_MINUTES;
  if (!isLate) {
    if (byClock <= policy.graceMinutes) return { at };
    if (hasDueDate) return { at: policy.due };
    return mayBeZone(byClock)
      ? { at: policy.due, disagreement: "zone-assumed" }
      : { at, disagreement: "not-late-there" };
  }
  if (!lateBy) return byClock < 0 && mayBeZone(byClock) ? {} : { at };
  const [least, most] = lateBy;
  const gap = Math.max(least - byClock, byClock - most);
  if (gap <= 1 || !mayBeZone(gap)) return { at };
  const estimate = policy.due.startOf("minute").plus({ minutes: (least + most) / 2 });
  return { at: estimate.setZone(policy.zone), isEstimate: true };
}

function latenessAt(
  policy: LatePolicy,
  timing: Timing,
  due: DateTime,
  isExtended: boolean,
): Lateness | undefined {
  const { at, isEstimate } = arrivalOf(policy, timing);
  const lateness = (days: number): Lateness => {
    const percent = rounded(Math.min(policy.capPercent, days * policy.percentPerDay));
    return { days, percent, handedIn: at, due, isEstimate };
  };
  // With only a mark, there is no telling whether an extension was met, so it is taken to be.
  if (!at) return timing.isLate && !isExtended ? lateness(policy.lateMarkDays) : undefined;
  // A deadline of 23:59 includes all of that minute.
  const deadline = due.endOf("minute");
  if (at <= deadline.plus({ minutes: policy.graceMinutes })) return undefined;
  return lateness(Math.ceil(at.diff(deadline, "days").days));
}

function whyNotLate(policy: LatePolicy, timing: Timing, isExtended: boolean): Disagreement {
  if (isExtended) return "extension";
  const { at } = arrivalOf(policy, timing);
  return at && at >= dueFor(policy, timing).startOf("minute") ? "within-grace" : "later-due-date";
}

/**
 * @param timing of the latest attempt
 * @param firstTiming of an earlier attempt with the same work. The less late of the two counts.
 * @param extension the instructor's, which never makes a student later
 */
export function latenessOf(
  policy: LatePolicy,
  timing: Timing,
  firstTiming?: Timing,
  extension?: DateTime,
): Verdict {
  const own = dueFor(policy, timing);
  const due = DateTime.max(own, extension?.setZone(policy.zone) ?? own);
  const isExtended = extension !== undefined;
  const latest = latenessAt(policy, timing, due, isExtended);
  const first = firstTiming ? latenessAt(policy, firstTiming, due, isExtended) : latest;
  if ((first?.days ?? 0) < (latest?.days ?? 0))
    return { lateness: first, disagreement: "earlier-attempt" };
  if (timing.isLate && !latest) return { disagreement: whyNotLate(policy, timing, isExtended) };
  const { disagreement } = arrivalOf(policy, timing);
  const isMoot = disagreement === "not-late-there" && !latest;
  return { lateness: latest, disagreement: isMoot ? undefined : disagreement };
}
