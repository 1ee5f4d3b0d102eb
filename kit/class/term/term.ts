// Several assignments' results, joined and weighed.
import { InputError, listed, sum } from "../../../grader/base";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import { lackOf } from "./assignment-results";
import type { AssignmentResults, Cell } from "./assignment-results";
import { joinPeople } from "./join";
import type { Person } from "./join";
import { toHundredths } from "../../grades/rounding";

export interface TermRow extends Person {
  grades: Cell[];
  /** The weighted percentage of what is settled. Missing work counts as 0. */
  soFar: number | null;
  /** The same, once everything is settled. */
  total: number | null;
  /** Why they are falling behind, if they are. */
  behind: string[];
}

export interface Term {
  title: string;
  /** In the course's order, each with its percentage of the term. */
  assignments: (AssignmentResults & { share: number })[];
  rows: TermRow[];
  notices: string[];
}

const LOW_PERCENT = 60;
const STEEP_FALL = 25;

function weighed(course: Course, given: AssignmentResults[]): Term["assignments"] {
  const weights = given.map(
    ({ name }) => course.entries.find((entry) => entry.name === name)?.weight,
  );
  const lacking = given.filter((_results, index) => weights[index] === undefined);
  if (lacking.length > 0 && lacking.length < given.length)
    throw new InputError(
      `course.json gives ${listed(lacking.map(({ name }) => name))} no weight. Give every assignment one, or none.`,
    );
  const whole = sum(weights.map((weight = 1) => weight));
  if (whole === 0) throw new InputError("course.json gives all of these a weight of 0.");
  return given.map((results, index) => ({
    ...results,
    share: (100 * (weights[index] ?? 1)) / whole,
  }));
}

function rowOf(person: Person, assignments: Term["assignments"]): TermRow {
  const grades = assignments.map(
    (results, index): Cell => person.entries[index]?.grade ?? lackOf(results.isDue(person.id)),
  );
  const settled = assignments.flatMap(({ share, maxScore, title }, index) => {
    const grade = grades[index];
    if (share === 0 || (grade !== "missing" && typeof grade !== "number")) return [];
    const isMissing = grade === "missing";
    return [{ share, title, isMissing, percent: isMissing ? 0 : (100 * grade) / maxScore }];
  });
  const meanOf = (parts: typeof settled): number =>
    sum(parts.map(({ share, percent }) => share * percent)) / sum(parts.map(({ share }) => share));
  const soFar = settled.length > 0 ? toHundredths(meanOf(settled)) : null;
  const missing = settled.filter(({ isMissing }) => isMissing).map(({ title }) => title);
  const latest = settled.at(-1);
  const fall = latest && !latest.isMissing ? meanOf(settled.slice(0, -1)) - latest.percent : 0;
  const behind = [
    missing.length > 0 && `Did not hand in ${listed(missing)}.`,
    soFar !== null && soFar < LOW_PERCENT && `Under ${LOW_PERCENT}% so far.`,
    fall >= STEEP_FALL &&
      `${latest?.title} is ${Math.round(fall)} percentage points below their earlier work.`,
  ];
  const counting = assignments.filter(
    ({ share }, index) => share > 0 && grades[index] !== "excused",
  );
  const isSettled =
    settled.length === counting.length && !person.entries.some((entry) => entry?.isHeldBack);
  return {
    ...person,
    grades,
    soFar,
    total: isSettled ? soFar : null,
    behind: behind.filter((reason) => typeof reason === "string"),
  };
}

export function termOf(course: Course, given: AssignmentResults[]): Term {
  const twice = given.find(
    ({ name }, index) => given.findIndex((other) => other.name === name) < index,
  );
  if (twice) {
    const folders = given
      .filter(({ name }) => name === twice.name)
      .map(({ folder }) => forUser(folder));
    throw new InputError(
      `${listed(folders)} are results of the same assignment, ${twice.name}. Give one.`,
    );
  }
  const inOrder = course.assignmentNames.flatMap((name) =>
    given.filter((each) => each.name === name),
  );
  const assignments = weighed(course, inOrder);
  const { people, notices } = joinPeople(assignments);
  const hasWeights = course.entries.some(({ weight }) => weight !== undefined);
  const leftOut = course.entries.filter(
    ({ name, weight }) => weight && given.every((each) => each.name !== name),
  );
  const remarks = [
    !hasWeights &&
      given.length > 1 &&
      "course.json gives no weights, so the assignments count equally.",
    leftOut.length > 0 &&
      `The percentages leave out ${listed(leftOut.map(({ name }) => name))}, whose results were not given.`,
  ];
  return {
    title: course.title,
    assignments,
    rows: people.map((person) => rowOf(person, assignments)),
    notices: [
      ...remarks.filter((remark) => typeof remark === "string"),
      ...assignments.flatMap((each) => each.notices),
      ...notices,
    ],
  };
}
