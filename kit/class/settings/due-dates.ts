// What course.json says about time.
import path from "node:path";
import type { DateTime } from "luxon";
import * as v from "valibot";
import { checkedSettings, InputError, listed } from "../../../grader/base";
import { COURSE_FILE } from "../../../grader";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import { lateTermsOf } from "./late-policy";
import type { LateTerms } from "../../grades/facts";
import { timeIn, zoneSchema } from "../../grades/dates";

export interface Dates {
  due?: DateTime;
  /** Whether students get the assignment, or from when. */
  released: boolean | DateTime;
  late?: LateTerms;
}

function fileOf(course: Course): string {
  return path.join(course.folder, COURSE_FILE);
}

function refuse(course: Course, why: string): never {
  throw new InputError(`${forUser(fileOf(course))}: ${why}.`);
}

function zoneOf(course: Course): string {
  if (course.zone === undefined)
    refuse(
      course,
      'dates and late policies need a time zone. Add one, as in "zone": "Europe/Paris"',
    );
  return checkedSettings(fileOf(course), course, v.object({ zone: zoneSchema })).zone;
}

/** A slip in a name would hand an assignment out early, or let it be late for free. */
function assertEntriesFit(course: Course): void {
  const names = course.entries.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) refuse(course, `${twice} is listed twice; keep one`);
  const unlisted = course.assignmentNames.filter((name) => !names.includes(name));
  const stray = course.entries
    .filter(({ due, released, late }) => (due ?? late) !== undefined || released !== true)
    .find(({ name }) => !course.assignmentNames.includes(name));
  if (stray && unlisted.length > 0)
    refuse(
      course,
      `there is no assignment called "${stray.name}". If you mean ${listed(unlisted, "or")}, correct the name; if not, list ${listed(unlisted)} too`,
    );
}

export function datesOf(course: Course, name: string): Dates {
  assertEntriesFit(course);
  const { due, released = true, late } = course.entries.find((entry) => entry.name === name) ?? {};
  const timeOf = (field: string, written: string): DateTime => {
    const zone = zoneOf(course);
    return timeIn(written, zone, `${forUser(fileOf(course))}, ${field} of ${name}`).setZone(zone);
  };
  // A day without a time is read as its end, but a release begins with the day.
  const beginning = (time: DateTime): DateTime =>
    time.equals(time.endOf("day")) ? time.startOf("day") : time;
  const terms = (late ?? course.late) && {
    ...(course.late || {}),
    ...(late || {}),
    zone: zoneOf(course),
  };
  return {
    due: due === undefined ? undefined : timeOf("due", due),
    released: typeof released === "string" ? beginning(timeOf("released", released)) : released,
    late: terms ? lateTermsOf(fileOf(course), terms) : undefined,
  };
}
