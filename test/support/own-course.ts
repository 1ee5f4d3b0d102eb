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
