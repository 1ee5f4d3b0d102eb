import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { readTexts } from "../../grader/base/files";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import type { GradeOptions } from "../../grader/grade";
import { Grader } from "../../grader/node/grader";
import { inPackage } from "../../grader/node/paths";
import type { Graded, SourceFile } from "../../grader/result";
import { edited } from "../../kit/authoring/verify/specimens";
import type { Edit } from "../../kit/authoring/verify/specimens";

export const course = loadCourse(inPackage());

/** The course's assignments that are games. */
export const GAMES = course.assignmentNames.filter((name) =>
  fs.existsSync(inPackage("games", name)),
);

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bullseye test ")));
let grader: Grader | undefined;

afterAll(() => {
  grader?.close();
  fs.rmSync(scratch, { recursive: true, force: true });
});

/** A new folder, with a space in its path, holding these files. */
export function folderWith(files: SourceFile[] | Record<string, string | Uint8Array> = {}): string {
  const folder = fs.mkdtempSync(path.join(scratch, "folder-"));
  for (const [name, content] of Array.isArray(files)
    ? files.map((file) => [file.name, file.text] as const)
    : Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function filesOf(...place: string[]): SourceFile[] {
  return readTexts(inPackage(...place));
}

export function answer(assignment: string, edit: Edit = {}): SourceFile[] {
  return edited(filesOf("solution", assignment), edit);
}

/** Files by path, each under a prefix. */
export function under(prefix: string, files: SourceFile[]): Record<string, string> {
  return Object.fromEntries(files.map(({ name, text }) => [prefix + name, text]));
}

export function sharedGrader(): Grader {
  return (grader ??= new Grader());
}

export async function gradeFiles(
  assignment: string,
  files: SourceFile[],
  options: GradeOptions = {},
): Promise<Graded> {
  const result = await sharedGrader().gradeHandIn(
    { assignment: loadAssignment(course, assignment), files, notes: [] },
    options,
  );
  if (result.status !== "graded") throw new Error(`${result.status}: ${result.message}`);
  return result;
}

export function gradeEdit(
  assignment: string,
  edit: Edit = {},
  options: GradeOptions = {},
): Promise<Graded> {
  return gradeFiles(assignment, answer(assignment, edit), options);
}

export function lostSteps(result: Graded): string[] {
  return result.steps.filter(({ state }) => state !== "done").map(({ id }) => id);
}

/** The environment of a user's shell: nothing of the npm that runs the tests, and never the user's own work/. */
export function userEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(lifecycle|package|config_(json|local_prefix))|INIT_CWD|BULLSEYE_COURSE|FORCE_COLOR|NO_COLOR)/.test(
        name,
      ),
  );
  return { ...Object.fromEntries(own), BULLSEYE_WORK: path.join(scratch, "no work"), ...extra };
}

export interface RunOptions {
  timeout?: number;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  uid?: number;
}

export function run(
  program: string,
  args: string[],
  { cwd = scratch, env, input, uid, timeout = 280_000 }: RunOptions = {},
) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    uid,
    env: userEnvironment(env),
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout,
  });
  return { status, stdout, stderr };
}

export function bullseye(args: string[], options?: RunOptions) {
  return run(process.execPath, [inPackage("bin", "bullseye.js"), ...args], options);
}

/** For a command in a course that a test has made, whose code is known to be its own. */
export const IN_OWN_COURSE = { BULLSEYE_COURSE: "." };
