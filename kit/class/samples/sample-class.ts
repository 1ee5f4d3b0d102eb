// A made-up class in the shape of a Canvas download: a solution, varied by its specimens.
import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { InputError, randomWhole, readTexts, seededRandom } from "../../../grader/base";
import type { Random } from "../../../grader/base";
import { host, loadAssignments, solutionFolder } from "../../../grader";
import type { Assignment, Course, SourceFile } from "../../../grader";
import { writeWhole } from "../../../grader/node";
import { edited, loadSpecimens } from "../../authoring/verify/specimens";
import type { Edit } from "../../authoring/verify/specimens";

/** What spec/<assignment>/sample-class.ts may export. */
interface OwnWays {
  /** Pieces of the solution, and what one student has in their place. */
  default?(random: Random, student: string): Record<string, string>;
  /** Files that one student adds, or with undefined leaves out. */
  ownFiles?(random: Random, number: number): Record<string, string | undefined>;
}

function ownWaysOf({ course, folder }: Assignment): OwnWays {
  const file = path.join(folder, "sample-class.ts");
  if (!fs.existsSync(file)) return {};
  const [load] = host().courseModules(course, [file], {});
  return load() as OwnWays;
}

function pick<Item>(random: Random, items: Item[]): Item[] {
  const index = randomWhole(random, 0, items.length - 1);
  return items.slice(index, index + 1);
}

/** Two specimens may both want the same line; the second is then left out. */
function withEdits(files: SourceFile[], edits: Edit[]): SourceFile[] {
  return edits.reduce((current, edit) => {
    try {
      return edited(current, edit);
    } catch {
      return current;
    }
  }, files);
}

/** Answers that differ, as a class's do. About half have a mistake. */
function sampleAnswers(assignment: Assignment, count: number): SourceFile[][] {
  const solution = readTexts(solutionFolder(assignment));
  const specimens = loadSpecimens(assignment);
  const right = specimens.filter(
    (specimen) => !("steps" in specimen) && Object.keys(specimen.files).length === 0,
  );
  const wrong = specimens.filter((specimen) => "steps" in specimen);
  const ownWays = ownWaysOf(assignment);
  return Array.from({ length: count }, (_, index) => {
    const random = seededRandom(`sample ${index}`);
    const touches = Object.entries(ownWays.default?.(random, `Sample Student ${index + 1}`) ?? {});
    const ownMistakes = random() < 0.5 ? pick(random, wrong) : [];
    // One mistake is common, as in any class.
    const mistakes = index % 8 === 3 ? wrong.slice(0, 1) : ownMistakes;
    const edits = [...mistakes, ...pick(random, right), ...pick(random, right)];
    const answer = withEdits(solution, edits).map(({ name, text }) => [
      name,
      touches.reduce((touched, [piece, own]) => touched.replace(piece, own), text),
    ]) as [string, string][];
    const files = { ...Object.fromEntries(answer), ...ownWays.ownFiles?.(random, index + 1) };
    return Object.entries(files).flatMap(([name, text]) =>
      text === undefined ? [] : { name, text },
    );
  });
}

export function sampleAssignments(course: Course): Assignment[] {
  const solved = loadAssignments(course).filter((each) => fs.existsSync(solutionFolder(each)));
  if (solved.length === 0)
    throw new InputError("With no solution there is no sample class; give the path of a download.");
  return solved;
}

export function isSampleName(name: string): boolean {
  return /^sample\d{3,}$/.test(name);
}

export function writeSampleClass(
  course: Course,
  folder: string,
  count: number,
  assignment: Assignment = sampleAssignments(course)[0],
): void {
  const another =
    sampleAssignments(course).find(({ name }) => name !== assignment.name) ?? assignment;
  const zipped = (files: SourceFile[]): Uint8Array => {
    const entries = files.map(
      ({ name, text }) => [`${assignment.name}/${name}`, strToU8(text)] as const,
    );
    return zipSync(Object.fromEntries(entries));
  };
  sampleAnswers(assignment, count).forEach((files, index) => {
    const number = index + 1;
    // A few hand-ins go wrong in the ways that real ones do.
    const mishaps: Record<number, () => Uint8Array> = {
      7: () => zipped(files).subarray(0, Math.min(900, zipped(files).length / 2)),
      15: () => zipped(assignment.starter),
      22: () => zipped(readTexts(solutionFolder(another))),
    };
    const student = `sample${String(number).padStart(3, "0")}${number % 11 === 0 ? "_LATE" : ""}`;
    const name = `${student}_${1000 + number}_${500_000 + number}_${assignment.name}.zip`;
    writeWhole(path.join(folder, name), mishaps[number % 100]?.() ?? zipped(files));
  });
}
