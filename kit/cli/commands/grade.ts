import fs from "node:fs";
import { InputError, pathOf } from "../../../grader/base";
import { isArchiveName, isEdition, loadAssignment, terminalReport } from "../../../grader";
import type { Graded, GradeOptions, Result } from "../../../grader";
import { forUser, fromUser, Grader, writeWhole } from "../../../grader/node";
import { EXIT, SEED_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse, exampleAssignment, workFolder } from "../../common/current-course";
import { print, printJson, remark, remarkOnRenderer, wantsColour } from "../../common/output";
import { adviceOnMissingWork, typedLocation } from "../../workspace/answer";
import { latestAssignment } from "../../workspace/latest";

const course = currentCourse();

/** What to grade when no path is given. It says what it chose. */
function defaultLocation(wanted: string | undefined): string {
  const sample = (wanted ? [wanted] : course.assignmentNames)
    .map((name) => pathOf(course.folder, "spec", name, "sample"))
    .find((folder) => fs.existsSync(folder));
  const latest = latestAssignment();
  const own = wanted ?? (latest?.isEdited || !sample ? latest?.name : undefined);
  if (own !== undefined && fs.existsSync(workFolder(own))) {
    remark(
      `Grading ${forUser(workFolder(own))}${!wanted && latest?.isEdited ? ", the assignment that you edited last" : ""}.`,
    );
    return workFolder(own);
  }
  if (!sample)
    throw new InputError(
      `There is nothing to grade in ${forUser(workFolder())} yet; run ${commandLine("start")}, or give a path.`,
    );
  remark(
    `Grading the bundled sample hand-in, ${forUser(sample)}, which has mistakes on purpose.\nFor your own: ${commandLine("grade", "PATH")}\n`,
  );
  return sample;
}

/** Pictures and code are for the page. */
function withoutIllustrations(result: Result): Result {
  if (result.status !== "graded") return result;
  return {
    ...result,
    files: undefined,
    picture: undefined,
    checks: result.checks.map((check) => ({ ...check, pictures: undefined })),
  };
}

/** The score is known a moment before the lines are. */
function showVerdict({ score, maxScore }: Graded): void {
  if (process.stderr.isTTY)
    remark(`Score: ${score}/${maxScore}. Looking for the lines behind the failures...`);
}

async function show(result: Result, args: Arguments): Promise<void> {
  const page = args.text("html");
  if (page !== undefined) {
    // Only a page needs Preact, which takes time to load.
    const { htmlReport } = await import("../../../grader/report");
    writeWhole(fromUser(page), htmlReport(result));
    remark(`Wrote ${page}`);
  }
  if (result.status === "graded" && result.renderer) remarkOnRenderer(result.renderer);
  if (args.has("json")) printJson(withoutIllustrations(result));
  if (result.status === "graded" && !args.has("json"))
    print(terminalReport(result, { colour: wantsColour(), brief: args.has("watch") }));
  if (result.status === "unreadable") remark(result.message);
  if (result.status === "error")
    remark(`Bullseye itself failed, so there is no grade: ${result.message}`);
}

/** An instructor may have given `grade` everyone's work. */
function remarkOnClass(location: string): void {
  const isFolder = fs.existsSync(location) && fs.statSync(location).isDirectory();
  if (!isFolder || location === course.folder || isEdition(course.folder)) return;
  const mayBeHandIns = fs
    .readdirSync(location, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || isArchiveName(entry.name));
  if (mayBeHandIns.length < 2) return;
  const command = commandLine("class", forUser(location), "--out", "results");
  remark(`If this folder holds the work of several students, run: ${command}`);
}

async function run(args: Arguments): Promise<number> {
  const [path] = args.operands as (string | undefined)[];
  const assignment = args.text("assignment");
  const rubric = args.text("rubric");
  const minScore = args.number("min-score", { low: 0, high: 10_000 }) ?? 0;
  if (assignment !== undefined) loadAssignment(course, assignment);
  if (!/\.html?$/i.test(args.text("html") ?? ".html"))
    throw new InputError("--html needs a file name that ends in .html.");
  const options: GradeOptions = {
    assignment,
    step: args.text("step"),
    seed: args.number("seed", SEED_RANGE),
    rubric: rubric && fromUser(rubric),
    inProgress: args.has("watch"),
    explained: true,
    illustrated: args.has("html"),
    traces: args.has("html") ? ({ size: "large" } as const) : undefined,
  };
  const location = path === undefined ? defaultLocation(assignment) : typedLocation(path);
  const grader = new Grader();
  try {
    if (args.has("watch") && fs.existsSync(location)) {
      const { watchForever } = await import("../watch");
      return await watchForever(location, async () => {
        const result = await grader.grade(course, location, options, showVerdict);
        if (!args.has("json")) console.clear();
        await show(result, args);
        remark(
          `\nWatching ${forUser(location)}. Save a file to check it again; press Ctrl-C to stop.`,
        );
      });
    }
    const result = await grader.grade(course, location, options, showVerdict);
    await show(result, args);
    const advice = adviceOnMissingWork(location);
    if (advice) remark(advice);
    if (result.status === "unreadable") remarkOnClass(location);
    if (result.status !== "graded")
      return result.status === "unreadable" ? EXIT.badInput : EXIT.ourFault;
    return result.score < minScore ? EXIT.belowMinimum : EXIT.done;
  } finally {
    grader.close();
  }
}

export const command: Command = {
  name: "grade",
  operands: ["[PATH]"],
  about:
    "Grades a folder, .tgz, .tar or .zip. With no PATH it grades the assignment last edited in work/, or else a sample.\nAn assignment's name, as PATH, means its folder in work/.",
  flags: {
    "assignment": {
      value: "A",
      help: "Which assignment to grade, if that is not clear from the files",
    },
    "step": { value: "S", help: "Run one step's checks only, with no style and no deduction" },
    "json": { help: "Print the result as one JSON object (use npm run -s)" },
    "html": { value: "FILE", help: "Also write the report as one page, with pictures" },
    "watch": { help: "Grade again on every save, and show the next task" },
    "seed": { value: "N", help: "The number from which all random values are made (default 1)" },
    "min-score": { value: "N", help: "Exit with status 1 if the score is below N" },
    "rubric": { value: "FILE", help: "Use this rubric instead of the assignment's own" },
  },
  example: [`work/${exampleAssignment()}`, "--html", "report.html"],
  run,
};
