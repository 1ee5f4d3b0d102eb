// Tests an assignment's checks, by grading answers whose worth is known.
import fs from "node:fs";
import { InputError, listed, messageOf, readTexts } from "../../../grader/base";
import type { Assignment, Graded, SourceFile, TestSuite } from "../../../grader";
import { defaultJobs } from "../../../grader/node";
import { assertAllTestsRun } from "../../../grader";
import { gradeAll } from "../../common/grade-all";
import { renewMeasured } from "../../common/renew-measured";
import { testsOf } from "../../common/tests-of";
import { otherYears } from "../vary/other-years";
import { flawsAsRight, flawsAsSolution, flawsAsSpecimen, flawsAsStarter } from "./expectations";
import { loadExcuses, mutantsOf, mutantText, reasonFor } from "./mutants";
import { expectedOfTests } from "./ordinary-tests";
import { edited, loadSpecimens } from "./specimens";

export interface Verification {
  right: number;
  wrong: number;
  /** Answers for other values of the parameters. */
  otherYears: number;
  seeds: number;
  mutants: {
    all: number;
    failChecks: number;
    failCompiler: number;
    survivors: { mutant: string; reason?: string }[];
  };
  /** Each way in which the checks fall short. There are none if they are sound. */
  flaws: string[];
  /** What the instructor should know, though it may be as they want it. */
  notes: string[];
}

interface Case {
  name: string;
  files: SourceFile[];
  seed?: number;
  flawsIn(result: Graded): string[];
}

const SEEDS = { quick: 5, full: 200 };

async function mutantCases(
  assignment: Assignment,
  solution: SourceFile[],
  tally: Verification["mutants"],
): Promise<Case[]> {
  const isAnswer = ({ name }: SourceFile): boolean => !assignment.givenFiles.includes(name);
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

/** Listing an assignment's ordinary tests finds those that would never run. One with checks alone may have such too. */
async function allTestsOf(assignment: Assignment): Promise<TestSuite | undefined> {
  const tests = await testsOf(assignment);
  if (!tests) assertAllTestsRun(assignment, []);
  return tests;
}

export async function verify(
  written: Assignment,
  folder: string,
  { isFull, only }: { isFull: boolean; only?: string },
): Promise<Verification> {
  if (!fs.existsSync(folder))
    throw new InputError(
      `There is no solution to verify ${written.name} with; give its folder with --from.`,
    );
  const solution = readTexts(folder);
  // Whatever goes wrong here goes wrong below too, where it is told in full.
  const { assignment } = await renewMeasured(written, solution).catch(() => ({
    assignment: written,
  }));
  const wanted = loadSpecimens(assignment).filter(({ name }) => name.includes(only ?? ""));
  const others = otherYears(assignment, solution).filter(({ name }) => name.includes(only ?? ""));
  if (only !== undefined && wanted.length + others.length === 0)
    throw new InputError(`No specimen of ${assignment.name} has "${only}" in its name.`);
  const flaws: string[] = [];
  const notes: string[] = [];
  const tests = await allTestsOf(assignment).catch(
    (error: unknown) => void flaws.push(messageOf(error)),
  );
  if (assignment.givenFiles.length > 0)
    notes.push(
      `The solution leaves ${listed(assignment.givenFiles)} as in the starter, so students' changes there do not count.`,
    );
  const mutants: Verification["mutants"] = {
    all: 0,
    failChecks: 0,
    failCompiler: 0,
    survivors: [],
  };
  if (flaws.length > 0)
    return { right: 0, wrong: 0, otherYears: 0, seeds: 0, mutants, flaws, notes };
  const expected = tests
    ? expectedOfTests(assignment, tests, notes)
    : { ofSolution: flawsAsSolution, ofStarter: flawsAsStarter };
  const specimens = wanted.flatMap((specimen): (Case & { isRight: boolean })[] => {
    const name = `The specimen "${specimen.name}"`;
    try {
      return [
        {
          name,
          files: edited(solution, specimen),
          isRight: !("steps" in specimen),
          flawsIn: (result) => flawsAsSpecimen(specimen, result),
        },
      ];
    } catch (error) {
      flaws.push(`${name}: ${messageOf(error)}.`);
      return [];
    }
  });
  const right = specimens.filter(({ isRight }) => isRight);
  const usualSeeds = isFull ? SEEDS.full : SEEDS.quick;
  const seeds = only === undefined ? usualSeeds : 0;
  const cases: Case[] = [
    { name: "The solution", files: solution, flawsIn: expected.ofSolution },
    { name: "The starter", files: assignment.starter, flawsIn: expected.ofStarter },
    ...specimens,
    ...others,
    ...(isFull ? await mutantCases(assignment, solution, mutants) : []),
    // Each further seed tries the solution, and the right specimens in turn.
    ...Array.from({ length: seeds }, (_, index) =>
      [
        { name: "The solution", files: solution },
        ...(right.length > 0 ? [right[index % right.length]] : []),
      ].map(({ name, files }) => ({
        name: `${name}, with seed ${index + 2}`,
        files,
        seed: index + 2,
        flawsIn: flawsAsRight,
      })),
    ).flat(),
  ];
  await gradeAll(
    assignment.title,
    cases,
    defaultJobs(),
    async ({ name, files, seed, flawsIn }, grader) => {
      const result = await grader.gradeAsItStands({ assignment, files, notes: [] }, { seed });
      flaws.push(
        ...(result.status === "graded" ? flawsIn(result) : [result.message]).map(
          (flaw) => `${name}: ${flaw}`,
        ),
      );
    },
  );
  mutants.survivors.sort((a, b) => a.mutant.localeCompare(b.mutant, "en", { numeric: true }));
  return {
    right: right.length,
    wrong: specimens.length - right.length,
    otherYears: others.length,
    seeds,
    mutants,
    flaws: flaws.sort(),
    notes: notes.sort(),
  };
}
