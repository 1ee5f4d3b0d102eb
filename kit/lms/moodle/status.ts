// A worksheet's Status, such as "Submitted for grading - 1 day 2 hours late - Graded". Its parts come in a fixed order.
import type { Enrolled } from "../lms";
import { moodleTime } from "./times";

export interface Status {
  /** The first part. */
  words: string;
  state?: Enrolled["state"];
  extension?: string;
  /** A part with a year in it that is no time that we can read. */
  unreadTime?: string;
  /** Whether it counts time past the due date: late if there is a hand-in, and overdue if there is none. */
  isPastDue: boolean;
  lateBy?: [least: number, most: number];
}

/** Moodle gives the largest unit and the next, and drops the rest. */
const UNITS: [name: string, minutes: number, dropped: number][] = [
  ["year", 365 * 24 * 60, 24 * 60],
  ["day", 24 * 60, 60],
  ["hour", 60, 1],
  ["min", 1, 1],
  ["sec", 0, 1],
];

function minutesIn(text: string): Status["lateBy"] {
  const counts = UNITS.map(([name]) => Number(new RegExp(`(\\d+) ${name}`).exec(text)?.[1] ?? 0));
  const largest = UNITS.find((_unit, index) => counts[index] > 0);
  const least = counts.reduce((total, count, index) => total + count * UNITS[index][1], 0);
  return largest && [least, least + largest[2]];
}

function stateIn(words: string): Enrolled["state"] {
  if (/^draft/i.test(words)) return { kind: "draft" };
  return /^reopened/i.test(words) ? { kind: "reopened" } : undefined;
}

/** In any language, a part with a date is an extension, and any other with a number is time past the due date. */
export function statusIn(cell: string): Status {
  const [words, ...parts] = cell.split(/\s-(?=\s|$)/).map((part) => part.trim());
  const dated = parts.find((part) => /\d{4}/.test(part));
  const pastDue = parts.find((part) => /\d/.test(part) && part !== dated);
  const extension = moodleTime(dated);
  return {
    words,
    state: stateIn(words),
    extension,
    unreadTime: extension ? undefined : dated,
    isPastDue: pastDue !== undefined,
    lateBy: pastDue?.endsWith(" late") ? minutesIn(pastDue) : undefined,
  };
}
