import { zipSync } from "fflate";
import type { Zippable } from "fflate";
import { InputError } from "../../../grader/base/errors";
import { kitFile } from "../../../grader/base/files";
import { loadAssignment } from "../../../grader/course/assignment";
import { COURSE_FILE } from "../../../grader/course/course";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { forUser, fromUser } from "../../../grader/node/paths";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { print } from "../../common/output";
import { readLatePolicy, termsInWords } from "../../instructor/class/late-policy";
import { accountOf } from "../../instructor/release/account";
import { graderEdition, studentEdition } from "../../instructor/release/edition";
import { selectionFor } from "../../instructor/release/selection";
import { writeEdition } from "../../instructor/release/write-edition";
import { datesOf } from "../../instructor/schedule";

const UNIX = 3;
const EXECUTABLE = 0o100755 * 2 ** 16;

function releaseStudent(args: Arguments): string {
  const out = fromUser(args.required("out", "for-students"));
  if (args.has("assignment") || args.has("late"))
    throw new InputError(
      "The students' edition takes only --out. Its assignments and dates come from course.json.",
    );
  const course = currentCourse();
  const selection = selectionFor(course);
  const edition = studentEdition(course, selection);
  return accountOf(out, course, selection, edition, writeEdition(out, edition));
}

function aboutLateness(name: string, file: string | undefined): string {
  const terms =
    file === undefined ? datesOf(currentCourse(), name).late : readLatePolicy(fromUser(file));
  if (!terms) return "It has no late policy.";
  const source = file === undefined ? COURSE_FILE : `--late ${file}`;
  return `Late policy, from ${source}: ${termsInWords(terms)}.`;
}

function releaseGradescope(args: Arguments): string {
  const { name } = loadAssignment(
    currentCourse(),
    args.required("assignment", exampleAssignment()),
  );
  const out = fromUser(args.required("out", "autograder.zip"));
  if (!out.toLowerCase().endsWith(".zip"))
    throw new InputError("--out must end in .zip for Gradescope.");
  const entries: Zippable = { assignment: Buffer.from(name) };
  for (const [file, bytes] of graderEdition(currentCourse())) entries[`bullseye/${file}`] = bytes;
  for (const script of ["setup.sh", "run_autograder"])
    entries[script] = [
      readBytes(kitFile(`kit/instructor/release/gradescope/${script}`)),
      { os: UNIX, attrs: EXECUTABLE },
    ];
  const late = args.text("late");
  const lateness = aboutLateness(name, late);
  if (late !== undefined) entries["late-policy.json"] = readBytes(fromUser(late));
  writeWhole(out, zipSync(entries));
  return `Wrote ${forUser(out)}. It holds the hidden checks: upload it as the autograder, and keep it from students.\n${lateness}`;
}

export const command: Command = {
  name: "release",
  operands: ["student|gradescope"],
  about:
    "Builds what an instructor distributes: the students' edition of the kit, or an autograder for Gradescope.",
  flags: {
    out: {
      value: "PATH",
      help: "A new folder or an earlier edition for student; a .zip for gradescope",
    },
    assignment: { value: "A", help: "gradescope: the assignment to grade" },
    late: { value: "FILE", help: "gradescope: a late policy to use instead of course.json's" },
  },
  example: ["student", "--out", "for-students"],
  run(args): Promise<number> {
    const [kind] = args.operands;
    if (kind !== "student" && kind !== "gradescope")
      throw new InputError(`There is no release called "${kind}"; choose student or gradescope.`);
    print(kind === "student" ? releaseStudent(args) : releaseGradescope(args));
    return Promise.resolve(EXIT.done);
  },
};
