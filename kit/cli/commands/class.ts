import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { counted, InputError } from "../../../grader/base";
import { defaultJobs, forUser, fromUser, realPath } from "../../../grader/node";
import { SEED_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse } from "../../common/current-course";
import { print, remark } from "../../common/output";
import { readDownload } from "../../class/download/students";
import type { Download } from "../../class/download/students";
import { fetchClass, placeOf } from "../../class/live/fetch-class";
import { isLiveFolder } from "../../class/live/live-class";
import { ResultsFolder } from "../../class/store/results-folder";
import { runClass } from "../../class/run-class";
import { exitStatus, runSummary } from "../../class/outputs/run-summary";
import { isSampleName, writeSampleClass } from "../../class/samples/sample-class";
import { fromEveryStudent, readStudent } from "../../class/store/record-files";
import { addSampleTerm } from "../../class/samples/sample-term";
import { connect } from "../../lms/web/connect";
import { classPages } from "../../pages";

const SAMPLE_SIZE = 24;
/** Its last two students hand in nothing more. */
const LATER_SAMPLE_SIZE = 22;

function assertApart(download: string, results: ResultsFolder): void {
  const [input, out] = [realPath(download), realPath(results.folder)];
  const isWritten = [
    "feedback",
    "results",
    "similar",
    "gallery",
    "files",
    "marks",
    "attempts",
  ].some((name) => realPath(results.path(name)) === input);
  if (input === out || isWritten)
    throw new InputError("--out must be another folder than the download, and not a link to it.");
}

function assertHoldsOnlySamples(results: ResultsFolder): void {
  if (fromEveryStudent(results, ({ student }) => student.name).every(isSampleName)) return;
  throw new InputError(
    `${forUser(results.folder)} holds a real class, and with no PATH the sample class would join it. Nothing was changed. Give the download again, as the first argument.`,
  );
}

/** A folder's name, which is its student's id, may hold a comma. */
function idsIn(typed: string, download: Download, results: ResultsFolder): string[] {
  if (typed === "none") return [];
  const isOneId =
    download.uploads.some(({ student }) => student.id === typed) || readStudent(results, typed);
  return isOneId ? [typed] : typed.split(",").map((id) => id.trim());
}

async function run(args: Arguments): Promise<number> {
  const operand = args.operands.at(0);
  // The results of a class from an LMS know their own address.
  const isOwnResults = operand !== undefined && !args.has("out") && isLiveFolder(fromUser(operand));
  const typed = isOwnResults ? undefined : operand;
  const file = (name: string): string | undefined => {
    const given = args.text(name);
    return given === "none" ? "" : given && fromUser(given);
  };
  const results = new ResultsFolder(
    fromUser(
      typed === undefined
        ? (args.text("out") ?? operand ?? "sample-results")
        : args.required("out", "results"),
    ),
    args.has("dry-run"),
  );
  const place = placeOf(typed, results, args.text("gradebook"));
  const isSample = typed === undefined && !place;
  if (typed !== undefined && !place) assertApart(fromUser(typed), results);
  if (fs.statSync(results.folder, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`--out must be a folder, and ${forUser(results.folder)} is a file.`);
  if (isSample) assertHoldsOnlySamples(results);
  const options = {
    course: currentCourse(),
    assignment: args.text("assignment"),
    column: args.text("column"),
    seed: args.number("seed", SEED_RANGE),
    jobs: args.number("jobs", { low: 1, high: 256, whole: true }) ?? defaultJobs(),
    gradebook: file("gradebook"),
    rubric: file("rubric"),
    late: file("late"),
    overrides: file("overrides"),
  };
  const connection = place && (await connect(place));
  results.own();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-class-"));
  process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
  process.once("SIGINT", () => {
    remark("\nStopped. What was graded is kept; run the same command to go on.");
    process.exit(128 + os.constants.signals.SIGINT);
  });
  if (isSample) {
    remark(
      `No download was given, so this grades a made-up class of ${SAMPLE_SIZE}. All are edits of one answer, so many are similar.`,
    );
    writeSampleClass(options.course, scratch, SAMPLE_SIZE);
  }
  const download =
    place && connection
      ? await fetchClass(place, connection, results, scratch)
      : await readDownload(
          typed === undefined ? scratch : fromUser(typed),
          scratch,
          results.folder,
        );
  if (download.uploads.length === 0)
    throw new InputError(
      `${typed} holds no student's folder or archive. For one hand-in, use grade.`,
    );
  if (!place) remark(`Found ${counted(download.uploads.length, "student")} (${download.format}).`);
  const toRemove = args.text("remove");
  const remove = toRemove === undefined ? undefined : idsIn(toRemove, download, results);
  const outcome = await runClass(download, results, { ...options, remove }, classPages);
  print(runSummary(outcome, results));
  if (isSample && !results.isDry) {
    const more = await addSampleTerm(
      options,
      results.folder,
      scratch,
      LATER_SAMPLE_SIZE,
      classPages,
    );
    if (more) print(`\n${more}`);
  }
  return exitStatus(outcome);
}

export const command: Command = {
  name: "class",
  operands: ["[PATH]"],
  about:
    "Grades a whole class. PATH is the address of an assignment in Moodle or Canvas, a bulk download from those or from\n" +
    "Blackboard or Brightspace, or a folder of students' folders or archives. With no PATH it fetches the class in --out from its LMS again,\n" +
    "or else grades a made-up class. Running again grades only what changed.\n" +
    'The folder remembers --seed, --gradebook, --late, --overrides, --rubric and --remove. To cancel any but the first, give it the value "none".',
  flags: {
    "out": { value: "DIR", help: "The folder for the grades, feedback and dashboard" },
    "assignment": { value: "A", help: "The assignment (default: the one that most handed in)" },
    "gradebook": {
      value: "FILE",
      help: "The grade sheet from your LMS. Bullseye fills in a copy for you to import",
    },
    "column": {
      value: "NAME",
      help: "The sheet's column to fill, if it does not have the assignment's name",
    },
    "late": { value: "FILE", help: "A late policy to use instead of course.json's" },
    "overrides": {
      value: "FILE",
      help: "Overrides and extensions (default: overrides.csv in DIR)",
    },
    "rubric": { value: "FILE", help: "Use this rubric instead of the assignment's own" },
    "remove": { value: "IDS", help: "Leave these students out, by id, with commas between" },
    "seed": { value: "N", help: "The number from which all random values are made (default 1)" },
    "jobs": { value: "N", help: "How many to grade at once (default: one for each core)" },
    "dry-run": { help: "Say whose score would move, and write nothing" },
  },
  example: ["submissions.zip", "--out", "results", "--gradebook", "export.csv"],
  run,
};
