// Finds the faults in one assignment's files, and chooses the answers to grade. No fault hides another.
import { listed, messageOf } from "../../../grader/base";
import {
  assertAllTestsRun,
  isCode,
  loadAssignment,
  loadRubric,
  solutionOf,
  textsOfProject,
} from "../../../grader";
import type { Assignment, Course, SourceFile, TestSuite } from "../../../grader";
import type { Grader } from "../../../grader/node";
import { renewMeasured } from "../../common/renew-measured";
import { renewProjectRules } from "../../common/renew-project-rules";
import { otherYears } from "../vary/other-years";
import { flawsAsRight, flawsAsSolution, flawsAsSpecimen, flawsAsStarter } from "./expectations";
import { writeMissingOutputs } from "./missing-outputs";
import { loadExcuses, mutantsOf, mutantText, reasonFor } from "./mutants";
import { expectedOfTests } from "./ordinary-tests";
import { aboutObstacles, styleNotes, unrunTestNotes } from "./project-findings";
import { absentLessons, misplacedSolutions, testsOfBrowserPage } from "./slips";
import { edited, loadSpecimens } from "./specimens";
import { aboutWrongVersions, expectedOfStudentTests } from "./student-tests";
import { emptyVerification } from "./verification";
import type { Case, Plan, Verification } from "./verification";

export interface VerifyOptions {
  isFull?: boolean;
  /** Words in the names of the only specimens to grade. */
  only?: string;
  /** A folder to use as the solution. */
  from?: string;
  /** Whether it is a flaw to have no solution yet. */
  needsSolution?: boolean;
}

const SEEDS = { quick: 5, full: 200 };

const NO_SOLUTION = "There is no solution, so nothing shows that the tests can be passed.";

/** @returns undefined if the step fails, which is then one more flaw */
async function noting<Value>(
  { flaws }: Verification,
  step: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await step();
  } catch (error) {
    return void flaws.push(messageOf(error));
  }
}

async function mutantCases(
  assignment: Assignment,
  solution: SourceFile[],
  tally: Verification["mutants"],
): Promise<Case[]> {
  const isAnswer = ({ name }: SourceFile): boolean =>
    !assignment.givenFiles.includes(name) && !assignment.studentTests.includes(name);
  const excuses = loadExcuses(assignment);
  const mutants = await mutantsOf(solution.filter(isAnswer));
  tally.all = mutants.length;
  return mutants.map((mutant) => ({
    name: `The mutant ${mutantText(mutant)}`,
    files: mutant.files,
    flawsIn({ correctness, crash, compileErrors }): string[] {
      if (correctness.score < correctness.maxScore || crash) tally.failChecks++;
      else if (compileErrors.length > 0) tally.failCompiler++;
      else {
        const reason = reasonFor(mutant, excuses);
        tally.survivors.push({ mutant: mutantText(mutant), reason });
        if (reason === undefined)
          return [
            "it keeps every point. Add a check, or say in specimens/survivors.yaml why it is harmless.",
          ];
      }
      return [];
    },
  }));
}

function specimenCases(
  assignment: Assignment,
  solution: SourceFile[],
  only: string,
  { flaws }: Verification,
): (Case & { isRight: boolean })[] {
  const wanted = loadSpecimens(assignment).filter(({ name }) => name.includes(only));
  return wanted.flatMap((specimen) => {
    const name = `The specimen "${specimen.name}"`;
    const flawsIn: Case["flawsIn"] = (result) => flawsAsSpecimen(specimen, result);
    try {
      const files = edited(solution, specimen);
      return [{ name, files, isRight: !("steps" in specimen), flawsIn }];
    } catch (error) {
      flaws.push(`${name}: ${messageOf(error)}.`);
      return [];
    }
  });
}

/** Each further seed tries the solution, and the right specimens in turn. */
function seedCases(seeds: number, solution: Case, right: Case[]): Case[] {
  return Array.from({ length: seeds }, (_, index) =>
    [solution, ...(right.length > 0 ? [right[index % right.length]] : [])].map(
      ({ name, files }) => ({
        name: `${name}, with seed ${index + 2}`,
        files,
        seed: index + 2,
        flawsIn: flawsAsRight,
      }),
    ),
  ).flat();
}

/** The answers that are made from the solution. */
async function derivedCases(
  assignment: Assignment,
  solution: Case,
  { isFull, only }: VerifyOptions,
  verification: Verification,
): Promise<Case[]> {
  const { files } = solution;
  const some = async <Item>(make: () => Item[] | Promise<Item[]>): Promise<Item[]> =>
    (await noting(verification, make)) ?? [];
  const specimens = await some(() => specimenCases(assignment, files, only ?? "", verification));
  const others = (await some(() => otherYears(assignment, files))).filter(({ name }) =>
    name.includes(only ?? ""),
  );
  const mutants = isFull
    ? await some(() => mutantCases(assignment, files, verification.mutants))
    : [];
  const right = specimens.filter(({ isRight }) => isRight);
  verification.right = right.length;
  verification.wrong = specimens.length - right.length;
  verification.otherYears = others.length;
  return [...specimens, ...others, ...mutants, ...seedCases(verification.seeds, solution, right)];
}

/** Listing an assignment's ordinary tests finds those that would never run. One with checks alone may have such too. */
async function allTestsOf(assignment: Assignment, grader: Grader): Promise<{ tests?: TestSuite }> {
  const tests = await grader.testsOf(assignment);
  if (!tests) assertAllTestsRun(assignment, []);
  return { tests };
}

export async function planFor(
  course: Course,
  name: string,
  options: VerifyOptions,
  grader: Grader,
): Promise<Plan> {
  const verification = emptyVerification(name);
  const { flaws, notes } = verification;
  const written = await noting(verification, () => loadAssignment(course, name));
  if (!written) return { verification, isUnreadable: true, cases: [] };
  verification.title = written.title;
  const solution = options.from ? textsOfProject(options.from) : solutionOf(course.folder, name);
  const hasSolution = solution.length > 0;
  if (!hasSolution)
    (options.needsSolution === false ? notes : flaws).push(
      `${NO_SOLUTION} Put the finished files in solution/${name}/.`,
    );
  flaws.push(...absentLessons(course, name), ...testsOfBrowserPage(written));
  if (!options.from) notes.push(...misplacedSolutions(written, solution));
  const survey = await noting(verification, () => grader.survey(written));
  const obstacles = aboutObstacles(written, survey?.obstacles ?? []);
  flaws.push(...obstacles.flaws);
  notes.push(...obstacles.notes, ...unrunTestNotes(written));
  const ofStyle = await noting(verification, async () => {
    await renewProjectRules(written);
    return styleNotes(written);
  });
  notes.push(...(ofStyle ?? []));
  // Only the course's own solution says what is expected.
  const mayWrite = survey && hasSolution && !options.from && obstacles.flaws.length === 0;
  const hasOutputs =
    !mayWrite ||
    (await noting(verification, () =>
      writeMissingOutputs(written, solution, grader, verification),
    ));
  const ofVersions = await noting(verification, () => aboutWrongVersions(written, grader));
  notes.push(...(ofVersions ?? []));
  const canRun = survey && ofStyle && ofVersions && hasOutputs && obstacles.flaws.length === 0;
  // Whatever goes wrong here goes wrong below too, where it is told in full.
  const { assignment, trouble } = await renewMeasured(
    written,
    canRun ? solution : [],
    grader,
  ).catch(() => ({
    assignment: written,
    trouble: "It cannot be measured.",
  }));
  const given = assignment.givenFiles.filter(isCode);
  if (given.length > 0)
    notes.push(
      `The solution leaves ${listed(given)} as in the starter, so students' changes there do not count.`,
    );
  const listing = canRun
    ? await noting(verification, () => allTestsOf(assignment, grader))
    : undefined;
  // A rubric names steps, and those of ordinary tests are known only once they are listed.
  const steps = listing?.tests?.steps ?? assignment.steps;
  const rubric =
    listing && (await noting(verification, () => loadRubric({ ...assignment, steps })));
  const expected = listing?.tests
    ? expectedOfTests(assignment, listing.tests, notes)
    : (expectedOfStudentTests(assignment, notes) ?? {
        ofSolution: flawsAsSolution,
        ofStarter: flawsAsStarter,
      });
  const ofSolution = { name: "The solution", files: solution, flawsIn: expected.ofSolution };
  const ofStarter = { name: "The starter", files: assignment.starter, flawsIn: expected.ofStarter };
  // More seeds would only repeat what is wrong with the solution.
  if (hasSolution && !trouble && options.only === undefined)
    verification.seeds = options.isFull ? SEEDS.full : SEEDS.quick;
  const derived = hasSolution
    ? await derivedCases(assignment, ofSolution, options, verification)
    : [];
  if (!listing || !rubric) return { verification, cases: [] };
  const first = hasSolution ? [ofSolution, ofStarter] : [ofStarter];
  verification.graded = first.map((each) => each.name.toLowerCase());
  return { verification, assignment, cases: [...first, ...derived] };
}
