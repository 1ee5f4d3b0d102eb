// The part of a grade that the student's own tests earn. grade.ts loads this only for an assignment that has such.
import { sum } from "../base/lists";
import { rounded } from "../base/words";
import type { CheckInfo, CheckVerdict } from "../checks/verdict";
import { requiredFiles } from "../course/assignment";
import type { Rubric } from "../course/rubric";
import type { GradeOptions, Stages } from "../grade";
import { isStarter } from "../intake/copies";
import type { HandIn } from "../intake/hand-in";
import type { Note } from "../notes";
import type { StudentTestsResult } from "../result";
import type { StageResults } from "../score/score";
import { groupsOf } from "./misses";
import { pointsBeside } from "./points";
import { STUDENT_TESTS_STEP } from "./step";
import type { TrialOutcome, TrialRequest } from "./trial";
import { checksOf, failureOf, notStarted, verdictsOn } from "./verdicts";
import { areForStudents, loadVersions } from "./wrong-versions";
import type { Versions } from "./wrong-versions";

interface Part {
  checks: CheckInfo[];
  verdicts: CheckVerdict[];
  /** How many wrong versions each check stands for. */
  sizes: number[];
  summary?: StudentTestsResult;
  subject: TrialRequest["subject"];
}

/** Without wrong versions, the tests can still run on the code in the student's own folder. */
function subjectAtHand({ assignment, files }: HandIn): Pick<TrialRequest, "subject" | "tested"> {
  const { studentTests, testedFiles, givenFiles } = assignment;
  const tested = [...new Set([...testedFiles, ...requiredFiles(assignment)])]
    .filter((name) => !studentTests.includes(name))
    .map((name) => files.find((file) => file.name === name) ?? { name, text: "" });
  const own = tested.filter(({ name }) => !givenFiles.includes(name));
  if (own.length === 0) return { subject: "given", tested };
  const isBegun = own.some((file) => file.text !== "" && !isStarter(file, assignment));
  return { subject: isBegun ? "own" : "stub", tested };
}

function trialFor(handIn: HandIn, versions: Versions | undefined, seed: number): TrialRequest {
  if (!versions) return { handIn, seed, wrong: [], ...subjectAtHand(handIn) };
  const wrong = versions.wrong.map(({ changes }) => changes);
  const subject = versions.isSecret ? "secret" : "given";
  return { handIn, seed, wrong, subject, tested: versions.right };
}

function summaryOf(
  { tests, catches }: TrialOutcome,
  { subject }: TrialRequest,
): StudentTestsResult {
  return {
    caught: catches.filter(Boolean).length,
    wrongVersions: catches.length,
    tests: tests.map((test) => ({ ...test, failure: test.failure && failureOf(test, subject) })),
  };
}

export async function tryStudentTests(
  handIn: HandIn,
  { step, seed, visibleOnly }: GradeOptions & { seed: number },
  stages: Stages,
): Promise<Part> {
  const { assignment } = handIn;
  const all = loadVersions(assignment);
  // What the instructor sees in a lesson is what students will.
  const versions = all && (!visibleOnly || areForStudents(assignment, all)) ? all : undefined;
  const request = trialFor(handIn, versions, seed);
  const { subject } = request;
  const groups = groupsOf(versions?.wrong ?? []);
  const checks = checksOf(subject, groups, assignment.studentTests[0]);
  const part = { checks, subject, sizes: [0, ...groups.map(({ members }) => members.length)] };
  if (step !== undefined && step !== STUDENT_TESTS_STEP.id) return { ...part, verdicts: [] };
  const outcome = await stages.tryTests(request);
  const { studentTests } = assignment;
  const isBegun =
    outcome.catches.some(Boolean) ||
    handIn.files.some((file) => studentTests.includes(file.name) && !isStarter(file, assignment));
  const verdicts = isBegun
    ? verdictsOn(outcome, subject, groups, checks)
    : checks.map(({ id }) => ({ id, passed: false, fault: notStarted(studentTests[0]) }));
  return { ...part, verdicts, summary: summaryOf(outcome, request) };
}

/** What the other stages found, with this part added, and the points of all. */
export function withStudentTests(
  found: StageResults,
  { checks, verdicts, sizes, summary, subject }: Part,
  rubric: Rubric,
  withHidden: boolean,
): { found: StageResults; points: Map<string, number> } {
  const { handIn, record } = found;
  const { points, ofStep } = pointsBeside(record.checks, rubric, handIn.assignment, withHidden);
  const all = sum(sizes);
  checks.forEach(({ id }, index) => points.set(id, all && (ofStep * sizes[index]) / all));
  const note: Note =
    all === 0
      ? { kind: "tests-not-scored", points: rounded(ofStep), hasRightCode: subject === "given" }
      : { kind: "tests-caught", caught: summary?.caught ?? 0, of: all };
  return {
    points,
    found: {
      ...found,
      studentTests: summary,
      handIn: { ...handIn, notes: [...handIn.notes, ...(summary ? [note] : [])] },
      record: {
        ...record,
        checks: [...record.checks, ...checks],
        verdicts: [...record.verdicts, ...verdicts],
      },
    },
  };
}
