// Runs the solution, to learn what it needs and whether the checks can be passed at all.
import { digest } from "./base/digest";
import { pathOf } from "./base/files";
import { counted, listed } from "./base/words";
import type { CheckVerdict } from "./checks/verdict";
import { FUEL_IN_CHECK_TIME, HEADROOM } from "./course/allowance";
import { requiredFiles, solvedFiles } from "./course/assignment";
import type { Assignment } from "./course/assignment";
import { givenFolders } from "./course/course";
import { givenFilesOf, MEASURED_FILE } from "./course/measured";
import type { Measured } from "./course/measured";
import { gradeOnce } from "./grade";
import type { Stages } from "./grade";
import { host } from "./host";
import { LIMITS, MB } from "./limits";
import type { CheckResult, SourceFile } from "./result";

export interface Measurement {
  measured: Measured;
  /** The checks that count, and that the solution does not pass. */
  failed: CheckResult[];
}

const DECIDES_A_RUN =
  /^(?!(specimens|sample|pictures)\/|\.).*\.([cm]?[jt]s|json|snap|txt|csv)$|^runs\//;
const MOST_NAMED = 3;

/** Changes with anything that could change what the solution needs. */
export function fingerprintOf(assignment: Assignment, solution: SourceFile[]): string {
  const { filesUnder, read } = host().files;
  const given = assignment.given.flatMap((game) => givenFolders(assignment.course).get(game) ?? []);
  const ofFolders = [assignment.folder, ...given].flatMap((folder) =>
    filesUnder(folder)
      .filter((file) => DECIDES_A_RUN.test(file) && file !== MEASURED_FILE)
      .map((file) => [file, digest(read(pathOf(folder, file)))]),
  );
  const answers = [...assignment.starter, ...solution].filter(({ name }) =>
    DECIDES_A_RUN.test(name),
  );
  return digest(JSON.stringify([ofFolders, answers]));
}

function figuresOf(
  verdicts: CheckVerdict[],
  figureOf: (verdict: CheckVerdict) => number | undefined,
  usualLimit: (verdict: CheckVerdict) => number,
): Record<string, number> {
  const large = verdicts.filter((each) => HEADROOM.work * (figureOf(each) ?? 0) > usualLimit(each));
  // Two digits, rounded up, so that a small edit of the solution changes few lines.
  const roundedUp = (figure: number): number => {
    const unit = 10 ** (String(Math.ceil(figure)).length - 2);
    return Math.ceil(figure / unit) * unit;
  };
  return Object.fromEntries(large.map((each) => [each.id, roundedUp(figureOf(each) as number)]));
}

/**
 * @param rubric a file to use instead of the assignment's own
 * @throws if the checks cannot be run
 */
export async function measure(
  assignment: Assignment,
  solution: SourceFile[],
  stages: Stages,
  rubric?: string,
): Promise<Measurement> {
  const givenFiles = givenFilesOf(assignment.starter, solution, assignment.project);
  const { project } = assignment;
  const required = requiredFiles(assignment);
  const isPlain =
    project.tests.length === 0 && required.every((name) => project.files.includes(name));
  const unlimited = { ...assignment, givenFiles, measured: undefined, isMeasuring: true };
  const { result, verdicts } = await gradeOnce(
    { assignment: unlimited, files: solvedFiles(assignment, solution), notes: [] },
    { rubric },
    stages,
  );
  if (result.status !== "graded") throw new Error(result.message);
  const memoryBytes = Math.max(0, ...verdicts.map(({ usage }) => usage?.memoryBytes ?? 0));
  const isLarge = HEADROOM.memory * memoryBytes > LIMITS.guestMemoryBytes;
  const rationOf = ({ usage }: CheckVerdict): number =>
    usage?.wholeFuel === undefined ? LIMITS.testFuelAfterRunaway : LIMITS.fuelAfterRunaway;
  return {
    failed: result.checks.filter(({ status, maxScore }) => status !== "passed" && maxScore > 0),
    measured: {
      formatVersion: 1,
      of: fingerprintOf(assignment, solution),
      givenFiles,
      answerFiles: isPlain ? undefined : required,
      memoryMb: isLarge ? Math.ceil(memoryBytes / MB) : undefined,
      fuel: figuresOf(verdicts, ({ usage }) => usage?.fuel, rationOf),
      wholeFuel: figuresOf(
        verdicts,
        ({ usage }) => usage?.wholeFuel,
        () => FUEL_IN_CHECK_TIME,
      ),
    },
  };
}

/** For students' eyes too, so it shows no value and no line of the solution. */
export function failingSolutionText({ name }: Assignment, failed: CheckResult[]): string {
  const titles = failed.slice(0, MOST_NAMED).map(({ title }) => `"${title}"`);
  const more = failed.length > MOST_NAMED ? [counted(failed.length - MOST_NAMED, "other")] : [];
  return `The course's own solution to ${name} does not pass ${listed([...titles, ...more], "or")}. The fault is in the test or in that solution. If this is your course, the command verify shows it.`;
}
