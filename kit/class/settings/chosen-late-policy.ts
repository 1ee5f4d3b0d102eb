import { DateTime } from "luxon";
import { COURSE_FILE } from "../../../grader";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import type { LatePolicy } from "../../grades/facts";
import type { LiveClass } from "../live/live-class";
import { datesOf } from "./due-dates";
import { readLatePolicy, termsInWords } from "./late-policy";
import { timeInWords } from "../../grades/dates";

interface Choice {
  policy?: LatePolicy;
  /** For the instructor. There is nothing to say if no policy is written anywhere. */
  aboutPolicy?: string;
}

function choice(policy: LatePolicy, source: string): Choice {
  const due = timeInWords(policy.due.setZone(policy.zone));
  return {
    policy,
    aboutPolicy: `Late policy, from ${source}: due ${due}; ${termsInWords(policy)}.`,
  };
}

/** @param file that of --late, which wins over course.json */
export function chosenPolicy(
  course: Course,
  assignment: string,
  file?: string,
  live?: LiveClass,
): Choice {
  if (live?.terms.deductsForLateness)
    return {
      aboutPolicy: `${live.system} deducts for lateness itself, so no late policy of yours is used.`,
    };
  if (file !== undefined) return choice(readLatePolicy(file), `--late ${forUser(file)}`);
  const { due, late } = datesOf(course, assignment);
  if (due && late) return choice({ ...late, due }, COURSE_FILE);
  const ofLms = live?.people.find(({ timing }) => timing.usualDue)?.timing.usualDue;
  if (late && live && ofLms)
    return choice(
      { ...late, due: DateTime.fromISO(ofLms, { zone: late.zone }) },
      `${COURSE_FILE} and ${live.system}`,
    );
  if (!due && !late) return {};
  const lacking = due ? "late policy" : "due date";
  return {
    aboutPolicy: `Lateness costs nothing, as ${COURSE_FILE} gives ${assignment} no ${lacking}.`,
  };
}
