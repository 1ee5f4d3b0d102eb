import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import type { Zippable } from "fflate";
import { InputError } from "../../../grader/base/errors";
import { kitFile } from "../../../grader/base/files";
import { loadAssignment } from "../../../grader/course/assignment";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { forUser, fromUser } from "../../../grader/node/paths";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { print } from "../../common/output";
import { readLatePolicy } from "../../instructor/class/late-policy";
import { graderEdition, studentEdition } from "../../instructor/release/edition";

const UNIX = 3;
const EXECUTABLE = 0o100755 * 2 ** 16;

function releaseStudent(args: Arguments): string {
  const out = fromUser(args.required("out", "for-students"));
  if (args.has("assignment") || args.has("late"))
    throw new InputError("The students' edition holds every assignment, and takes only --out.");
  if (
    fs.existsSync(out) &&
    (!fs.statSync(out).isDirectory() || fs.readdirSync(out).some((name) => name !== ".git"))
  ) {
    throw new InputError(
      `${forUser(out)} is not empty, and nothing in it will be overwritten. Choose a new folder.`,
    );
  }
  for (const [file, bytes] of studentEdition(currentCourse()))
    writeWhole(path.join(out, file), bytes);
  return `Wrote the students' edition to ${forUser(out)}, without solutions, hidden checks or specimens.`;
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
  if (late !== undefined) {
    readLatePolicy(fromUser(late));
    entries["late-policy.json"] = readBytes(fromUser(late));
  }
  writeWhole(out, zipSync(entries));
  return `Wrote ${forUser(out)}. It holds the hidden checks: upload it as the autograder, and keep it from students.`;
}

export const command: Command = {
  name: "release",
  operands: ["student|gradescope"],
  about:
    "Builds what an instructor distributes: the students' edition of the kit, or an autograder for Gradescope.",
  flags: {
    out: { value: "PATH", help: "A new folder for student; a .zip for gradescope" },
    assignment: { value: "A", help: "gradescope: the assignment to grade" },
    late: { value: "FILE", help: "gradescope: a late policy" },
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
