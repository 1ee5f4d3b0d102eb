import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import type { Launch } from "../../grader/programs/session";
import { folderWith, sharedGrader } from "./kit";
import { BARE_COURSE } from "./own-course";
import { below } from "./projects";

type Files = Record<string, string | Uint8Array>;

export const GREETING = `const name = prompt("Name: ");
const age = Number(prompt("Age: "));
console.log(\`Hello, \${name}!\`);
console.log(\`Next year you are \${age + 1}.\`);
`;

export const GREETING_RUNS = {
  "ada.in": "Ada\n36\n",
  "ada.out": "Name: Age: Hello, Ada!\nNext year you are 37.\n",
};

/** A course with the one program "hello". */
export function programCourse(runs: Files, settings: object = {}, files: Files = {}): string {
  const { program = "main.js" } = settings as { program?: string };
  return folderWith({
    ...BARE_COURSE,
    [`starter/hello/${program}`]: 'throw new Error("Not started: hello");\n',
    "spec/hello/assignment.json": JSON.stringify({ formatVersion: 1, program, ...settings }),
    ...below("spec/hello/runs", runs as Record<string, string>),
    ...files,
  });
}

/** Runs the first of these files as a program. */
export function runProgram(files: Record<string, string>, launch: Partial<Launch> = {}) {
  const course = programCourse(GREETING_RUNS, { program: Object.keys(files)[0] });
  const assignment = loadAssignment(loadCourse(course), "hello");
  return sharedGrader().runProgram(
    { assignment, files: Object.entries(files).map(([name, text]) => ({ name, text })), notes: [] },
    { args: [], input: "", way: "typed", seed: "1", mostOutput: 100_000, ...launch },
  );
}
