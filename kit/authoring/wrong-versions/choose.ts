// Chooses the wrong versions. The solution's own tests catch each of them, so full marks can be earned.
import { grouped, InputError, listed } from "../../../grader/base";
import {
  DEFAULT_SEED,
  feedbackText,
  fingerprintOfVersions,
  isCode,
  isJson,
  reachedBy,
  solutionOf,
  solvedFiles,
  versionsFrom,
} from "../../../grader";
import type { Assignment, SourceFile, StoredVersions, TrialOutcome } from "../../../grader";
import type { Grader } from "../../../grader/node";
import { mutantsOf, specimensOf } from "./candidates";
import type { Candidate } from "./candidates";

/** Runs the tests among these files on the right code, and on each candidate. */
type Try = (files: SourceFile[], candidates: Candidate[]) => Promise<TrialOutcome>;

/** At most this many mutants are tried for each that is wanted. */
const TRIES_FOR_EACH = 10;

function assertHasTests({ name, studentTests, starter }: Assignment, solution: SourceFile[]): void {
  const needs: [string, SourceFile[], string][] = [
    ["starter", starter, "for students to write their tests in"],
    [
      "solution",
      solution,
      "with your own finished tests. They show which wrong versions can be caught",
    ],
  ];
  for (const [folder, files, purpose] of needs) {
    const lacking = studentTests.find((test) => files.every((file) => file.name !== test));
    if (lacking !== undefined)
      throw new InputError(
        `"studentTests" names ${lacking}, and there is no ${folder}/${name}/${lacking}. Add that file, ${purpose}.`,
      );
  }
}

/** What students' tests cannot do in this kind of assignment, which may be why the solution's own get nowhere. */
function limitsOf({ program, project }: Assignment): string {
  if (project.hasPages)
    return "\nStudents' tests of a page get the starter's HTML and CSS. They reach its code by an import, or by a <script> that loads a file. A script inside the HTML has no wrong versions, nor has one that a test reads as text and passes to eval.";
  return program === undefined
    ? ""
    : `\nStudents' tests cannot start ${program} or type into it. They can only call the functions that it exports.`;
}

function assertAllPass(assignment: Assignment, { tests }: TrialOutcome): void {
  const { name } = assignment;
  const failed = tests.find(({ status }) => status === "failed");
  if (failed)
    throw new InputError(
      `The tests in solution/${name}/ must pass on the solution, and "${failed.titles.at(-1) ?? failed.file}" does not.\n${feedbackText(failed.failure ?? {})}${limitsOf(assignment)}`,
    );
  if (tests.every(({ status }) => status !== "passed"))
    throw new InputError(
      `solution/${name}/ has no test that runs. Put your own finished tests there.`,
    );
}

async function caughtSpecimens(
  specimens: Candidate[],
  solved: SourceFile[],
  run: Try,
): Promise<Candidate[]> {
  const { catches } = await run(solved, specimens);
  const missed = specimens.filter(({ isSample }, at) => !isSample && !catches[at]);
  if (missed.length > 0)
    throw new InputError(
      `The solution's own tests do not catch ${listed(
        missed.map(({ name }) => `"${name}"`),
        "or",
      )}. Add a test to the solution, or take the specimen out of wrong.yaml.`,
    );
  // Any test would catch a sample answer that does not even load.
  return specimens.filter(
    ({ isSample }, at) => catches[at] && !(isSample && catches[at] === "loading"),
  );
}

function placeOf({ changes: [{ file, at }] }: Candidate): string {
  return `${file} ${at}`;
}

/** A second wrong value for one constant, say, would only ask for the same test again. */
function withoutRepeats(mutants: Candidate[]): Candidate[] {
  const alike = grouped(mutants, (mutant) => `${placeOf(mutant)} ${mutant.kind}`);
  return [...alike.values()].map(([first]) => first);
}

/**
 * Only those that make a test fail. One that loops or cannot be loaded is caught by any test at all.
 * Those that the starter's tests catch are taken only if there are no others.
 */
async function caughtMutants(
  mutants: Candidate[],
  { starter, wrongVersions: { most } }: Assignment,
  solved: SourceFile[],
  run: Try,
): Promise<Candidate[]> {
  let chosen: Candidate[] = [];
  const easy: Candidate[] = [];
  const left = mutants.slice(0, TRIES_FOR_EACH * most);
  while (chosen.length < most && left.length > 0) {
    const some = left.splice(0, most);
    const { catches } = await run(solved, some);
    const caught = some.filter((_, at) => catches[at] === "failure");
    const ofStarter = await run(starter, caught);
    easy.push(...caught.filter((_, at) => ofStarter.catches[at]));
    chosen = withoutRepeats([...chosen, ...caught.filter((mutant) => !easy.includes(mutant))]);
  }
  return (chosen.length > 0 ? chosen : withoutRepeats(easy))
    .slice(0, most)
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b), "en", { numeric: true }));
}

/** @throws InputError if the solution's tests fail on it, miss a specimen, or catch nothing */
export async function chooseVersions(
  assignment: Assignment,
  grader: Grader,
): Promise<StoredVersions> {
  const { course, name, studentTests, project } = assignment;
  const solution = solutionOf(course, name);
  assertHasTests(assignment, solution);
  const solved = solvedFiles(assignment, solution);
  const tests = solved.filter((file) => studentTests.includes(file.name));
  const tested = reachedBy(tests, solved, [], project).filter(
    (file) => isCode(file) || isJson(file),
  );
  const { right } = versionsFrom(assignment, solution, { tested, versions: [] });
  // The instructor may read all that the tests say, as with given code.
  const run: Try = (files, candidates) =>
    grader.tryTests({
      handIn: { assignment, files, notes: [] },
      subject: "given",
      tested: right,
      wrong: candidates.map(({ changes }) => changes),
      seed: DEFAULT_SEED,
    });
  assertAllPass(assignment, await run(solved, []));
  const specimens = specimensOf(assignment, right);
  const planted = specimens.length > 0 ? await caughtSpecimens(specimens, solved, run) : [];
  const chosen =
    planted.length > 0
      ? planted
      : await caughtMutants(mutantsOf(assignment, right), assignment, solved, run);
  if (chosen.length === 0)
    throw new InputError(
      `The tests in solution/${name}/ catch no mutant of ${listed(tested) || "any code"}. Make them expect more, or write wrong versions in spec/${name}/specimens/wrong.yaml.${limitsOf(assignment)}`,
    );
  const versions = chosen.map(({ kind, within, fault, changes }) => ({
    kind,
    within,
    fault,
    changes,
  }));
  return { formatVersion: 1, of: fingerprintOfVersions(assignment), tested, versions };
}
