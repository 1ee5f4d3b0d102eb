// An API's true times, as the facts of a grade.
import type { Timing } from "../../grades/facts";

function minuteOf(time: string | undefined): string | undefined {
  return time && `${new Date(time).toISOString().slice(0, 16)}:00Z`;
}

/** @param times each in ISO form, with its zone */
export function timingFrom(times: Pick<Timing, "time" | "due" | "usualDue">): Timing {
  const { time } = times;
  const [due, usualDue] = [times.due, times.usualDue].map(minuteOf);
  const hasDueDate = (due ?? usualDue) !== undefined;
  const isLate = Date.parse(time ?? "") >= Date.parse(due ?? "") + 60_000;
  return { time, due, usualDue, hasDueDate, isLate: time && hasDueDate ? isLate : undefined };
}
