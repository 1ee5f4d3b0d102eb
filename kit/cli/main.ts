import fs from "node:fs";
import path from "node:path";
import { loadBundle } from "../../grader/node/load-bundle";
import type { Command } from "../common/command";

/** Each is in commands/, and is loaded only when it is used. The doctor is in set-up, since it runs before any install. */
const ALL_COMMANDS: Record<string, string> = {
  start: "Open the lessons in JupyterLab",
  grade: "Grade a folder or an archive",
  render: "Draw a game to a picture file",
  play: "Play a game",
  simulate: "Run a game without a screen, and print the outcome as JSON",
  submit: "Pack your work for handing in, and grade the archive",
  reset: "Restore a starter file or a lesson",
  init: "Make a course of your own",
  new: "Add an assignment, or bring in a project that you have",
  class: "Grade a whole class",
  mark: "Mark a class's work by hand",
  publish: "Send a class's grades and feedback to the LMS",
  term: "Join several assignments' results into the term's grades",
  release: "Build the students' edition, a website, or an autograder for Gradescope",
  verify: "Find mistakes in an assignment and its lessons",
  vary: "List an assignment's parameters, or change them for a new year",
  doctor: "Say what is installed and what is missing",
};

/** A students' edition has only some. */
const COMMANDS = Object.fromEntries(
  Object.entries(ALL_COMMANDS).filter(
    ([name]) => name === "doctor" || fs.existsSync(`${__dirname}/commands/${name}.js`),
  ),
);

/** Those that class-main.ts has. */
const OF_CLASS = ["class", "publish", "term"];

/** One bundle loads far sooner than its hundreds of files. */
async function runBundled(file: string, argv: string[]): Promise<void> {
  const bundle = loadBundle<{ main: typeof main }>(file);
  await bundle.exports.main(argv);
  const hasWorked = process.exitCode === 0 && !argv.includes("--help");
  if (hasWorked) bundle.keepCompiledCode();
}

export function main(argv: string[]): Promise<void> {
  if (argv[0] === "grade") return runBundled(path.join(__dirname, "../../bundles/grade.js"), argv);
  // "npm publish", which uploads a package, also runs any script of that name.
  if (argv[0] === "publish" && process.env.npm_command === "publish") return Promise.resolve();
  // The name is put together, since an edition gets every file that this one names plainly.
  if (OF_CLASS.includes(argv[0]) && Object.hasOwn(COMMANDS, argv[0]))
    return runBundled(`${__dirname}/class-bundle.js`, argv);
  const { runCommand } = require("./run-command") as typeof import("./run-command");
  return runCommand(argv, {
    summaries: COMMANDS,
    load: (name) => require(`./commands/${name}`) as { command: Command },
  });
}
