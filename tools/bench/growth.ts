// Whether ten times the work takes ten times as long: tests in a file, students, and assignments.
import fs from "node:fs";
import path from "node:path";
import { readText } from "../../grader/base";
import { filesUnder, inPackage, writeWhole } from "../../grader/node";
import { measure } from "./measure";
import { addFunction, answerOf, writeAssignment, writeSmallCourse } from "./small-course";

async function secondsOf(course: string, args: string[], expected: string): Promise<number> {
  const isRight = (status: number | null, output: string): boolean =>
    status === 0 && output.includes(expected);
  const command = [inPackage("bin", "bullseye.js"), ...args];
  return (await measure(process.execPath, command, course, isRight)).seconds;
}

function classSeconds(course: string, name: string, students: number): Promise<number> {
  const download = path.join(course, "downloads", `${name}-${students}`);
  for (let number = 0; number < students; number++)
    writeWhole(path.join(download, `sample${number}`, `${name}.ts`), answerOf(number));
  const out = `${name}-${students}`;
  return secondsOf(course, ["class", download, "--assignment", name, "--out", out], "grades.csv");
}

/** @returns the seconds of a new process's grade of one answer, for each number of tests */
export async function secondsByTests(
  course: string,
  sizes: number[],
  body: string,
  expected: string,
): Promise<number[]> {
  const gradeOf = (size: number, code: string, printed: string): Promise<number> => {
    const name = `add${size}`;
    writeAssignment(course, name, size);
    writeWhole(path.join(course, "answers", name, `${name}.ts`), addFunction(code));
    return secondsOf(course, ["grade", `answers/${name}`], printed);
  };
  // Filling the caches would flatter the larger size.
  await gradeOf(2, "return a - b;", "Score: 0/100");
  const seconds: number[] = [];
  for (const size of sizes) seconds.push(await gradeOf(size, body, expected));
  return seconds;
}

export async function secondsByStudents(course: string, sizes: number[]): Promise<number[]> {
  const [name] = writeSmallCourse(course, 1);
  const seconds: number[] = [];
  for (const size of sizes) seconds.push(await classSeconds(course, name, size));
  return seconds;
}

export function verifySeconds(course: string, assignments: number): Promise<number> {
  writeSmallCourse(course, assignments);
  return secondsOf(course, ["verify"], "No problems found");
}

/** The assignments differ only in their names, so grading each one's class would give the same records, in minutes. */
function copyResults(course: string, from: string, to: string, students: number): void {
  const folderOf = (name: string): string => path.join(course, `${name}-${students}`);
  for (const file of filesUnder(folderOf(from)).filter((name) => name.endsWith(".json"))) {
    const text = readText(path.join(folderOf(from), file));
    writeWhole(path.join(folderOf(to), file), text.replaceAll(from, to));
  }
}

/**
 * @param course one in which `secondsByStudents` has graded so many students
 * @returns the seconds of a term of the first assignment alone, and of all
 */
export async function termSeconds(
  course: string,
  assignments: number,
  students: number,
): Promise<number[]> {
  const names = writeSmallCourse(course, assignments);
  for (const name of names.slice(1)) copyResults(course, names[0], name, students);
  const folders = names.map((name) => `${name}-${students}`);
  const seconds: number[] = [];
  for (const given of [folders.slice(0, 1), folders]) {
    fs.rmSync(path.join(course, "term-results"), { recursive: true, force: true });
    seconds.push(await secondsOf(course, ["term", ...given], `${students} have a grade`));
  }
  return seconds;
}
