// A course of one-function assignments, for measuring all that goes on around grading.
import path from "node:path";
import { writeWhole } from "../../grader/node";

const TESTS_OF_SMALL = 8;
const STUB = 'throw new Error("Not started");';

export function addFunction(body: string): string {
  return `export function add(a: number, b: number): number {\n  ${body}\n}\n`;
}

/** One function and its tests. */
export function writeAssignment(course: string, name: string, tests: number): void {
  const cases = Array.from(
    { length: tests },
    (_, index) => `test("adds ${index}", () => expect(add(${index}, 1)).toBe(${index + 1}));`,
  );
  const files = {
    "course.json": '{ "formatVersion": 1, "title": "Bench" }',
    [`starter/${name}/${name}.ts`]: addFunction(STUB),
    [`solution/${name}/${name}.ts`]: addFunction("return a + b;"),
    [`spec/${name}/add.test.ts`]: [`import { add } from "./${name}";`, ...cases].join("\n"),
  };
  for (const [file, text] of Object.entries(files)) writeWhole(path.join(course, file), text);
}

export function writeSmallCourse(course: string, assignments: number): string[] {
  const names = Array.from({ length: assignments }, (_, index) => `add${index}`);
  for (const name of names) writeAssignment(course, name, TESTS_OF_SMALL);
  return names;
}

/** Every other student's is wrong. */
export function answerOf(student: number): string {
  return addFunction(`return a ${student % 2 ? "-" : "+"} b; // ${student}`);
}
