import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage, packageRoot } from "../../grader/node/paths";
import { fileWith, tarOf, zipOf } from "../support/archives";
import { answer, bullseye, filesOf, folderWith, run, under } from "../support/kit";

const sample = inPackage("spec", "darts", "sample");

test("with no path and no work, it grades the sample and says so", () => {
  const { status, stdout, stderr } = bullseye(["grade"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("bundled sample")]);
  expect(stdout).toMatchSnapshot();
});

test("an assignment's name means its folder in work/, and submit names the same line as grade", () => {
  const replace = { "distance <= this.radiusOf(INNER)": "distance < this.radiusOf(INNER)" };
  const env = { BULLSEYE_WORK: folderWith(under("darts/", answer("darts", { replace }))) };
  for (const command of ["grade", "submit"])
    expect(bullseye([command, "darts"], { env }).stdout).toMatch(
      /DartBoard\.ts, line 71\b[^]*distance < this\.radiusOf\(INNER\)/,
    );
});

test("with no path, it grades the student's work, and colours only on request", () => {
  const work = folderWith(under("darts/", answer("darts")));
  const { stdout, stderr } = bullseye(["grade", "--step", "dart"], {
    env: { BULLSEYE_WORK: work, FORCE_COLOR: "1" },
  });
  expect(stderr).toContain("edited last");
  expect(stdout).toContain("\u001b[1mScore: 18/18");
  expect(
    bullseye(["grade", "--step", "dart"], {
      env: { BULLSEYE_WORK: work, FORCE_COLOR: "1", NO_COLOR: "1" },
    }).stdout,
  ).toMatch(/^[\P{Cc}\n]*Score: 18\/18[\P{Cc}\n]*$/u);
});

test("through npm, paths are relative to where the user stands, and JSON is clean", () => {
  const cwd = folderWith({
    "my work.tgz": tarOf(under("darts/", filesOf("spec", "darts", "sample"))),
  });
  const { status, stdout } = run(
    "npm",
    [
      "--prefix",
      packageRoot,
      "run",
      "-s",
      "grade",
      "--",
      "my work.tgz",
      "--json",
      "--min-score",
      "94",
    ],
    { cwd },
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    formatVersion: 1,
    assignment: "darts",
    status: "graded",
    score: 93,
    correctness: { score: 75, maxScore: 80 },
  });
});

test("a flag that npm swallowed gets the corrected command", () => {
  const { status, stderr } = run(
    "npm",
    ["run", "-s", "grade", "mine", "--step", "dart", "--json"],
    { cwd: packageRoot },
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/Run: npm run grade -- mine (--step dart --json|--json --step dart)/);
});

test.each([
  [["grade", "nowhere"], "Cannot read nowhere: it does not exist."],
  [["grade", "--jsno"], "unknown option '--jsno' (Did you mean --json?)"],
  [["grade", "--seed", "1.5"], "--seed must be a whole number"],
  [["grade", "--step"], "'--step <S>' argument missing"],
  [["grade", "--step", "--json"], "It needs a value"],
  [["term", "results", "--out", "term.csv"], "--out names a folder"],
  [["render"], "missing required argument 'ASSIGNMENT'. Try npm run render -- darts"],
  [["grade", sample, "--step", "bullseye"], "choose dart, board, clamping, scoring or game"],
  [["grade", "--assignment", "chess"], 'no assignment called "chess"'],
  [["grade", "my", "work"], "Put a path with spaces in quotes"],
  [["grade", path.join(sample, "Dart.ts")], "give the folder"],
  [["grde"], 'There is no command "grde"'],
  [["render", "darts"], "--out is needed"],
  [["render", "darts", "--out", "board.bmp"], "--out must end in"],
])("%j gets one line and status 2", (args, words) => {
  const { status, stdout, stderr } = bullseye(args);
  expect({ status, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({
    status: 2,
    stdout: "",
    lines: 1,
  });
  expect(stderr).toContain(words);
});

test.each([
  [["grade", "darts"]],
  [["submit", "darts"]],
  [["play", "darts", "--from", "darts"]],
  [["render", "darts", "--from", "darts", "--out", "board.png"]],
  [["simulate", "snake", "--from", "snake"]],
])("%j before the first start says how to get the files", (args) => {
  const cwd = folderWith();
  const { status, stderr } = bullseye(args, {
    cwd,
    env: { BULLSEYE_WORK: path.join(cwd, "work") },
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(/work.(darts|snake)\b.*\sRun .*start first/);
});

test("a cut-off archive is unreadable, not a zero", () => {
  const { status, stdout } = bullseye([
    "grade",
    fileWith("work.zip", zipOf(under("", answer("darts"))).subarray(0, 900)),
    "--json",
  ]);
  expect([status, JSON.parse(stdout)]).toEqual([
    2,
    expect.objectContaining({
      status: "unreadable",
      score: null,
      message: expect.stringContaining("cut off"),
    }),
  ]);
});

test("the folder of a whole class gets no score, and the command that grades it", () => {
  const own = (name: string) =>
    under(
      `${name}/`,
      answer("darts", { replace: { "const LABEL_COLOR": `// ${name}\nconst LABEL_COLOR` } }),
    );
  const { status, stderr } = bullseye(["grade", folderWith({ ...own("ana"), ...own("bo") })]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/students, run: npm run class -- /)]);
});

test("one student's unreadable folder is not taken for a class", () => {
  expect(bullseye(["grade", folderWith({ "notes.txt": "To do" })])).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining("several students"),
  });
});

test("an instructor's rubric changes the grade", () => {
  const rubric = fs
    .readFileSync(inPackage("spec", "darts", "rubric.json"), "utf8")
    .replace('"points": 80', '"points": 40');
  const { stdout } = bullseye([
    "grade",
    sample,
    "--json",
    "--rubric",
    fileWith("rubric.json", rubric),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ score: 55.5, maxScore: 60 });
});

test("every command has help with an example", () => {
  const commands = [...bullseye(["--help"]).stdout.matchAll(/^ {2}(\w+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(["grade", "render", "doctor"]));
  for (const name of commands)
    expect(bullseye([name, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Example: npm"),
    });
});
