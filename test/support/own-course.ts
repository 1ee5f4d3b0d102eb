import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import type { GradeOptions } from "../../grader/grade";
import type { Graded } from "../../grader/result";
import { folderWith, sharedGrader } from "./kit";

export const BARE_COURSE = { "course.json": '{ "formatVersion": 1, "title": "Sample" }' };

/** Grades answer.ts in a course of one assignment, whose spec has these files. */
export async function gradeByTests(
  answer: string,
  spec: Record<string, string | object>,
  { starter = "export {};", ...options }: GradeOptions & { starter?: string } = {},
): Promise<Graded> {
  const files = Object.entries(spec).map(([name, content]) => [
    `spec/sample/${name}`,
    typeof content === "string" ? content : JSON.stringify({ formatVersion: 1, ...content }),
  ]);
  const folder = folderWith({
    ...BARE_COURSE,
    "starter/sample/answer.ts": starter,
    ...Object.fromEntries(files),
  });
  const assignment = loadAssignment(loadCourse(folder), "sample");
  const handIn = { assignment, files: [{ name: "answer.ts", text: answer }], notes: [] };
  return (await sharedGrader().gradeHandIn(handIn, options)) as Graded;
}

export const SUMS = {
  stub: 'export function add(a: number, b: number): number {\n  throw new Error("Not started: add");\n}\n',
  right: "export function add(a: number, b: number): number {\n  return a + b;\n}\n",
  tests:
    'import { add } from "./sums";\ntest("two and three", () => expect(add(2, 3)).toBe(5));\ntest("zero", () => expect(add(0, 4)).toBe(4));\n',
};

/** A course with the one-function assignment "sums", and with these files added or replaced. */
export function sumsCourse(files: Record<string, string | Uint8Array> = {}): string {
  return folderWith({
    ...BARE_COURSE,
    "starter/sums/sums.ts": SUMS.stub,
    "solution/sums/sums.ts": SUMS.right,
    "spec/sums/sums.test.ts": SUMS.tests,
    ...files,
  });
}

/** Grades a folder of these files, as `grade` does. */
export async function gradeIn(course: string, files: Record<string, string | Uint8Array>) {
  return (await sharedGrader().grade(loadCourse(course), folderWith(files))) as Graded;
}
