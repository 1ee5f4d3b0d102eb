// Tests a course, by grading answers whose worth is known, and by running its lessons.
import { InputError, messageOf } from "../../../grader/base";
import type { Assignment, Course } from "../../../grader";
import { defaultJobs, inPool } from "../../../grader/node";
import type { Grader } from "../../../grader/node";
import { gradeAll } from "../../common/grade-all";
import { isKnownCourse } from "../../common/known-courses";
import { originals } from "../../workspace/originals";
import { ownersOf } from "../release/selection";
import { runLessons } from "./lessons";
import { planFor } from "./plan";
import type { VerifyOptions } from "./plan";
import { absentPictures, editsLeftInWork } from "./slips";
import { emptyVerification } from "./verification";
import type { Case, Plan, Verification } from "./verification";

const LOOSE_LESSONS = "The other lessons";

async function flawsOf(assignment: Assignment, answer: Case, grader: Grader): Promise<string[]> {
  const { name, files, seed } = answer;
  const result = await grader
    .gradeAsItStands({ assignment, files, notes: [] }, { seed })
    .catch((error: unknown) => ({ status: "error" as const, message: messageOf(error) }));
  // What keeps one answer from a grade mostly keeps them all, and is then told once.
  if (result.status === "error") return [result.message];
  const flaws = result.status === "graded" ? answer.flawsIn(result) : [result.message];
  return flaws.map((flaw) => `${name}: ${flaw}`);
}

/** @param byName the verifications, with one for the lessons of no assignment if those are wanted */
async function addLessons(
  course: Course,
  assignments: Assignment[],
  byName: Map<string, Verification>,
): Promise<void> {
  const owned = course.lessons.flatMap((lesson) => {
    const owners = ownersOf(lesson, course, assignments, course.assignmentNames);
    const owner = (owners.length > 0 ? owners : [LOOSE_LESSONS]).find((name) => byName.has(name));
    return owner ? [{ lesson, verification: byName.get(owner) as Verification }] : [];
  });
  const isTrusted = isKnownCourse(course.folder);
  const flaws = await runLessons(course, isTrusted ? owned.map(({ lesson }) => lesson) : []);
  const inWork = [...originals(course).keys()];
  for (const { lesson, verification } of owned) {
    verification.flaws.push(...absentPictures(course, lesson, inWork));
    verification.notes.push(...editsLeftInWork(course, lesson));
    verification.lessons += Number(isTrusted);
    verification.flaws.push(...(flaws.get(lesson) ?? []));
    if (!isTrusted)
      verification.notes.push(
        "No lesson was run, because a cell can do anything on your computer. If the course is yours, use npm run verify in its folder.",
      );
  }
}

function tidied(verification: Verification): Verification {
  const inOrder = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });
  const once = (texts: string[]): string[] => [...new Set(texts)].sort(inOrder);
  verification.mutants.survivors.sort((a, b) => inOrder(a.mutant, b.mutant));
  return { ...verification, flaws: once(verification.flaws), notes: once(verification.notes) };
}

/** @param names without them, the whole course */
export async function verify(
  course: Course,
  names: string[] | undefined,
  options: VerifyOptions = {},
): Promise<Verification[]> {
  const chosen = names ?? course.assignmentNames;
  const found = new Map<string, Plan>();
  await inPool(chosen, defaultJobs(), async (name, grader) => {
    found.set(name, await planFor(course, name, options, grader));
  });
  const plans = chosen.map((name) => found.get(name) as Plan);
  const hasSpecimen = ({ verification: { right, wrong, otherYears, flaws } }: Plan): boolean =>
    right + wrong + otherYears + flaws.length > 0;
  if (options.only !== undefined && !plans.some(hasSpecimen))
    throw new InputError(`No specimen has "${options.only}" in its name.`);
  const answers = plans.flatMap((plan) => plan.cases.map((answer) => ({ plan, answer })));
  const title = plans.length === 1 ? plans[0].verification.title : course.title;
  await gradeAll(title, answers, defaultJobs(), async ({ plan, answer }, grader) => {
    plan.verification.flaws.push(...(await flawsOf(plan.assignment as Assignment, answer, grader)));
  });
  const byName = new Map(chosen.map((name, index) => [name, plans[index].verification]));
  // Every cell of their lessons would fail for that one reason.
  const readable = new Map([...byName].filter(([name]) => !found.get(name)?.isUnreadable));
  const loose = emptyVerification(LOOSE_LESSONS);
  const assignments = plans.flatMap(({ assignment }) => assignment ?? []);
  // A cell runs outside the sandbox, where an answer from elsewhere must not.
  if (options.only === undefined && options.from === undefined)
    await addLessons(course, assignments, names ? readable : readable.set(LOOSE_LESSONS, loose));
  const hasLoose = loose.lessons + loose.notes.length > 0;
  return [...byName.values(), ...(hasLoose ? [loose] : [])].map(tidied);
}
