// Makes checks of a trial. Every hand-in gets the same ones, whatever tests it has.
import { counted, listed } from "../base/words";
import type { CheckInfo, CheckVerdict } from "../checks/verdict";
import type { Feedback, StudentTest } from "../result";
import type { Fault } from "../sandbox/fault";
import { idFor } from "../test-runner/list-tests";
import { missText } from "./misses";
import type { Group } from "./misses";
import { STUDENT_TESTS_STEP } from "./step";
import type { Subject, TrialOutcome } from "./trial";

const STEP = STUDENT_TESTS_STEP.id;
const FIRST_ID = `${STEP}/pass`;
const MOST_NAMED = 5;

const FIRST_TITLES: Record<Subject, string> = {
  given: "your tests pass on right code",
  secret: "your tests pass on right code",
  own: "your tests pass on your own code",
  stub: "your tests can be read",
};

/** The first costs no points. Then there is one for each group. */
export function checksOf(subject: Subject, groups: Group[], file: string): CheckInfo[] {
  const shared = { step: STEP, hidden: false, isTest: true, declared: { file } };
  const ids = groups.map(({ title }) => idFor(title.replace(/^a test catches (this bug: )?/, "")));
  const ofGroups = groups.map(({ title }, index) => {
    const use = ids.slice(0, index + 1).filter((id) => id === ids[index]).length;
    return { ...shared, title, id: `${STEP}/catches-${ids[index]}${use > 1 ? `/${use}` : ""}` };
  });
  return [{ ...shared, id: FIRST_ID, title: FIRST_TITLES[subject] }, ...ofGroups];
}

function nameOf({ titles, file }: StudentTest): string {
  return titles.length > 0 ? `"${titles.join(": ")}"` : file;
}

/** The card of one test that fails. */
export function failureOf(test: StudentTest, subject: Subject): Feedback {
  const { failure = {}, titles, file } = test;
  const isOwn = subject === "own";
  const head =
    titles.length === 0
      ? `${file} fails outside its tests.`
      : `Your test ${nameOf(test)} fails on ${isOwn ? "your own code" : "right code, so it catches nothing"}.`;
  const hint = isOwn
    ? "Either the test or your code is wrong. Work out from the handout which one it is."
    : "Work out from the handout what the right answer is, and expect that.";
  return {
    ...failure,
    problem: [head, failure.problem].filter(Boolean).join(" "),
    hint: failure.problem ? undefined : hint,
  };
}

function aboutFailures([first, ...others]: StudentTest[], subject: Subject): Feedback {
  const card = failureOf(first, subject);
  if (others.length === 0) return card;
  const names = others.slice(0, MOST_NAMED).map(nameOf);
  if (others.length > MOST_NAMED) names.push(counted(others.length - MOST_NAMED, "other"));
  const more = `${listed(names)} ${others.length === 1 ? "fails" : "fail"} too.`;
  return { ...card, problem: `${card.problem}\n${more}` };
}

export function notStarted(file: string): Fault {
  return {
    kind: "not-started",
    member: "your tests",
    file,
    problem: `${file} has no test of yours yet.`,
  };
}

/** Why no wrong version could be caught at all, if that is so. */
function obstacleIn(tests: StudentTest[], file: string): Fault | undefined {
  const failed = tests.filter(({ status }) => status === "failed");
  if (tests.some(({ status }) => status === "passed" || status === "waiting")) return undefined;
  if (tests.length === 0) return notStarted(file);
  const problem =
    failed.length > 0
      ? "A bug can be caught only by a test that passes on right code."
      : `Every test in ${file} is skipped, or is still to do.`;
  return { kind: "missing", member: "a test that passes", problem, file };
}

/** @param checks as `checksOf` gives them */
export function verdictsOn(
  { tests, catches }: TrialOutcome,
  subject: Subject,
  groups: Group[],
  [first, ...others]: CheckInfo[],
): CheckVerdict[] {
  const file = first.declared?.file ?? "";
  const failed = tests.filter(({ status }) => status === "failed");
  const log = (failed.at(0) ?? tests.find((test) => test.log))?.log;
  const fault = obstacleIn(tests, file);
  const feedback = failed.length > 0 ? aboutFailures(failed, subject) : undefined;
  const ofGroups = groups.map((group, index): CheckVerdict => {
    const { id } = others[index];
    if (fault) return { id, passed: false, fault };
    const missed = group.members.filter((member) => !catches[member]).length;
    if (missed === 0) return { id, passed: true };
    const share = 1 - missed / group.members.length;
    return { id, passed: false, share, feedback: missText(group, missed) };
  });
  const ofFirst = feedback ? { passed: false, feedback } : { passed: !fault, fault };
  return [{ id: first.id, log, ...ofFirst }, ...ofGroups];
}
