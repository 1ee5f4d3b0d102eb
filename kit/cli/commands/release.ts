import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import type { Zippable } from "fflate";
import sirv from "sirv";
import { InputError, kitFile } from "../../../grader/base";
import { COURSE_FILE, loadAssignment } from "../../../grader";
import { forUser, fromUser, readBytes, writeWhole } from "../../../grader/node";
import { EXIT, PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { serveLocally } from "../../common/local-server";
import { print } from "../../common/output";
import { readLatePolicy, termsInWords } from "../../class/settings/late-policy";
import { GRADESCOPE_SIDE, STUDENT_SIDE, withKit } from "../../authoring/package/add-kit";
import { accountOf, EDITION_NAMES } from "../../authoring/release/account";
import type { EditionKind } from "../../authoring/release/account";
import { graderEdition, studentEdition } from "../../authoring/release/edition";
import { selectionFor } from "../../authoring/release/selection";
import { writeEdition } from "../../authoring/release/write-edition";
import { renewForRelease } from "../../common/renew-measured";
import { datesOf } from "../../class/settings/due-dates";
import { keepWorkOutOfGit } from "../../workspace/git";

/** A file that only this kind of edition has. */
const SIGNS: Record<EditionKind, string> = {
  student: "bin/bullseye.js",
  site: "jupyter-lite.json",
};

const UNIX = 3;
const EXECUTABLE = 0o100755 * 2 ** 16;

async function releaseEdition(kind: EditionKind, args: Arguments): Promise<string> {
  const out = fromUser(args.required("out", kind === "site" ? "../site" : "../for-students"));
  if (args.has("assignment") || args.has("late"))
    throw new InputError(
      `The ${EDITION_NAMES[kind]} takes only --out. Its assignments and dates come from course.json.`,
    );
  const other = kind === "site" ? "student" : "site";
  if (fs.existsSync(path.join(out, SIGNS[other])))
    throw new InputError(
      `${forUser(out)} holds a ${EDITION_NAMES[other]}. Give the ${EDITION_NAMES[kind]} a folder of its own.`,
    );
  const course = currentCourse();
  const selection = selectionFor(course);
  await renewForRelease(selection.released);
  const edition =
    kind === "site"
      ? await (await import("../../jupyter/site-build/site")).siteEdition(course, selection)
      : await withKit(studentEdition(course, selection), course, STUDENT_SIDE);
  const changes = writeEdition(out, edition);
  if (kind === "student") keepWorkOutOfGit(out);
  return accountOf(kind, out, course, selection, edition, changes);
}

function preview(args: Arguments): Promise<void> {
  const files = sirv(fromUser(args.required("out", "site")), { dev: true });
  return serveLocally("The site", files, args.number("port", PORT_RANGE) ?? 8000);
}

function aboutLateness(name: string, file: string | undefined): string {
  const terms =
    file === undefined ? datesOf(currentCourse(), name).late : readLatePolicy(fromUser(file));
  if (!terms) return "It has no late policy.";
  const source = file === undefined ? COURSE_FILE : `--late ${file}`;
  return `Late policy, from ${source}: ${termsInWords(terms)}.`;
}

async function releaseGradescope(args: Arguments): Promise<string> {
  const assignment = loadAssignment(
    currentCourse(),
    args.required("assignment", exampleAssignment()),
  );
  const out = fromUser(args.required("out", "autograder.zip"));
  if (!out.toLowerCase().endsWith(".zip"))
    throw new InputError("--out must end in .zip for Gradescope.");
  await renewForRelease([assignment]);
  const { name } = assignment;
  const entries: Zippable = { assignment: Buffer.from(name) };
  const edition = await withKit(
    graderEdition(currentCourse(), assignment),
    currentCourse(),
    GRADESCOPE_SIDE,
  );
  for (const [file, bytes] of edition) entries[`bullseye/${file}`] = bytes;
  for (const script of ["setup.sh", "run_autograder"])
    entries[script] = [
      readBytes(kitFile(`kit/lms/gradescope/${script}`)),
      { os: UNIX, attrs: EXECUTABLE },
    ];
  const late = args.text("late");
  const lateness = aboutLateness(name, late);
  if (late !== undefined) entries["late-policy.json"] = readBytes(fromUser(late));
  writeWhole(out, zipSync(entries));
  const code =
    assignment.studentTests.length > 0 ? ", and the code that students' tests run on" : "";
  return `Wrote ${forUser(out)}. It holds the hidden checks${code}: upload it as the autograder, and keep it from students.\n${lateness}`;
}

export const command: Command = {
  name: "release",
  operands: ["student|site|gradescope"],
  about:
    "Builds the students' edition of the course (student), the same as a website (site), or an autograder for Gradescope (gradescope).",
  flags: {
    out: {
      value: "PATH",
      help: "A new folder or an earlier edition for student and site; a .zip for gradescope",
    },
    serve: { help: "site: then show it on this computer" },
    port: { value: "N", help: "site: the port to try first for --serve (default 8000)" },
    assignment: { value: "A", help: "gradescope: the assignment to grade" },
    late: { value: "FILE", help: "gradescope: a late policy to use instead of course.json's" },
  },
  example: ["student", "--out", "../for-students"],
  async run(args): Promise<number> {
    const [kind] = args.operands;
    if (kind !== "student" && kind !== "site" && kind !== "gradescope")
      throw new InputError(
        `There is no release called "${kind}"; choose student, site or gradescope.`,
      );
    if (kind !== "site" && (args.has("serve") || args.has("port")))
      throw new InputError("Only a site can be served.");
    print(await (kind === "gradescope" ? releaseGradescope(args) : releaseEdition(kind, args)));
    if (args.has("serve")) await preview(args);
    return EXIT.done;
  },
};
