// A student's copy of a course has course.json too. Its checks must not run as whoever types a command
// there, and its tests must not pass for the course's.
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline/promises";
import { InputError, oneLine } from "../../grader/base";
import { filesUnder } from "../../grader/node";
import { courseFolder, foundCourses } from "../common/current-course";
import { isKnownCourse, rememberCourse } from "../common/known-courses";
import { remark } from "../common/output";

/** What the kit runs outside the sandbox. */
const OWN_CODE = /^(spec\/[^/]+\/(checks\/.*|vary|sample-class)|games\/.*)\.tsx?$/;

function hasOwnCode(course: string): boolean {
  const isLink = (entry: fs.Dirent): boolean => entry.isSymbolicLink();
  return ["spec", "games", "kit"]
    .filter((name) =>
      fs.statSync(path.join(course, name), { throwIfNoEntry: false })?.isDirectory(),
    )
    .some((name) => {
      const folder = path.join(course, name);
      // A link hides what it leads to from the list, and not from the build.
      if (fs.readdirSync(folder, { recursive: true, withFileTypes: true }).some(isLink))
        return true;
      return filesUnder(folder).some((file) => OWN_CODE.test(`${name}/${file}`.toLowerCase()));
    });
}

function doubtAbout(course: string): string | undefined {
  if (hasOwnCode(course))
    return `The course in ${course} has checks or games, which would run with all your rights.`;
  const has = (name: string): boolean => fs.existsSync(path.join(course, name));
  if (has(".edition.json") || (has("work") && !has("solution")))
    return `${course} looks like a student's copy of a course, whose owner can change its tests.`;
  return undefined;
}

async function isAgreed(question: string): Promise<boolean> {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D mean no.
  const answer = await terminal.question(question).catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** @throws InputError unless the course that the command would use is the user's own, or can do no harm */
export async function assertTrustedCourse(): Promise<void> {
  const course = courseFolder();
  const [nearest = course] = process.env.BULLSEYE_COURSE ? [] : foundCourses();
  if (nearest !== course)
    remark(
      oneLine(
        `Using the course in ${course}. The one in ${nearest} may be a student's copy; to use that one, set BULLSEYE_COURSE to its folder.`,
      ),
    );
  if (isKnownCourse(course)) return;
  const doubt = doubtAbout(course);
  const advice =
    "If a student handed this in, go to your own course, and give the command this folder's path.";
  if (!doubt) return remark(oneLine(`Using the tests that lie in ${course}. ${advice}`));
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new InputError(
      oneLine(
        `${doubt} Nothing was run. ${advice} If it is yours, use its own npm run, or set BULLSEYE_COURSE to its folder, or type the command in a terminal and answer its question.`,
      ),
    );
  remark(oneLine(`${doubt} ${advice}`));
  if (!(await isAgreed("Is it your own course, or from someone you trust? [y/N] ")))
    throw new InputError("Nothing was run.");
  rememberCourse(course);
}
