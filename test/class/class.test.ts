// One class, followed through an instructor's week. The tests build on one another.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { zipOf } from "../support/archives";
import { sample, term, WEEK } from "../support/class";
import { bullseye, folderWith } from "../support/kit";

const { cwd, read, write, gradeClass, grades } = term(WEEK);
const snapshot = () =>
  fs
    .readdirSync(path.join(cwd, "out"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => fs.readFileSync(path.join(parentPath, name), "base64"));

test("everyone gets a row and a page, and no score never looks like a zero", () => {
  const { status, stdout } = gradeClass("--late", "late.json", "--gradebook", "export.csv");
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /belong to no one: stray\.pdf[^]*did not hand in: Z \(1099\)[^]*matched no row.*copy \(1005\) and snaky \(1004\)/,
    ),
  ]);
  expect(read("out/grades.csv")).toMatch(/^\uFEFFid,name,score,status,/);
  expect(grades()).toMatchObject({
    1001: { name: "A", score: "100", status: "graded" },
    1002: { score: "83.7", late_penalty: "9.3" },
    1003: { name: "'=cmd<b>", score: "", status: "unreadable" },
    1004: { score: "", status: "other-assignment" },
    1005: { score: "30", deduction: "70" },
  });
  expect(read("out/gradebook-filled.csv")).toBe(
    "Student,ID,Section,Darts (1)\r\nA,1001,,100\r\nB,1002,,83.7\r\n",
  );
  expect(read("out/feedback/1002.html")).toMatch(
    /Final score: 83\.7\/100[^]*Marked late[^]*data:image\/png[^]*What does 28 mean/,
  );
  expect(read("out/feedback/1002.html")).not.toMatch(/radiusOf|snaky|1001/);
  expect(read("out/feedback/1003.html")).toContain("This is not a zero");
  expect(JSON.parse(read("out/results/1001.json"))).toMatchObject({
    formatVersion: 1,
    handInHash: expect.stringMatching(/^\w{64}$/),
    assignmentHash: expect.stringMatching(/^\w{64}$/),
  });
});

test("running again grades nothing, and keeps the late policy", () => {
  expect(gradeClass().stdout).toMatch(/Graded 0 in this run\.(?![^]*moved)/);
  expect(grades()[1002].score).toBe("83.7");
});

test("a dry run says whose score would move and why, and writes nothing; the real one keeps the instructor's edits", () => {
  const overrides =
    "id;score;adjust;due;reason\n1003;62,5;;;Came by email\n1002;;;2026-10-12;Ill\n7777;;1;;Typo\n";
  write("out/overrides.csv", overrides);
  write("out/grades.csv", `${read("out/grades.csv")}my note`);
  write("in/copy_1005_5009_work-1.zip", zipOf(sample));
  fs.rmSync(path.join(cwd, "in/sampleçé_1001_5001_work.zip"));
  const before = snapshot();
  expect(gradeClass("--dry-run").stdout).toMatch(
    /would move:\n.*no score -> 62\.5; .*Came by email\n.*83\.7 -> 93; Extension.*\n.*30 -> 93; the hand-in changed[^]*override for 7777 matches no hand-in/,
  );
  expect(snapshot()).toEqual(before);
  expect(gradeClass().stdout).toContain("Graded 1 in this run");
  expect(grades()).toMatchObject({
    1001: { score: "100" },
    1002: { score: "93" },
    1003: { score: "62.5", status: "overridden" },
  });
  expect([read("out/overrides.csv"), read("out/grades.edited-1.csv").endsWith("my note")]).toEqual([
    overrides,
    true,
  ]);
  expect(read("out/feedback/1003.html")).toContain("Came by email");
});

test("a changed rubric regrades everyone, also from an earlier download", () => {
  write(
    "rubric.json",
    fs
      .readFileSync(inPackage("spec/darts/rubric.json"), "utf8")
      .replace('"points": 20', '"points": 10'),
  );
  expect(gradeClass("--rubric", "rubric.json").stdout).toContain(
    "(1001): 100 -> 90; the assignment, rubric or seed changed",
  );
});

test("a full disk leaves the earlier results whole", () => {
  write(
    "full.js",
    `const fs = require("node:fs"), write = fs.writeFileSync; let room = 2;
    fs.writeFileSync = (file, data, ...rest) => {
      if (!String(file).includes("/out/results/") || room-- > 0) return write(file, data, ...rest);
      write(file, data.slice(0, 9));
      throw Object.assign(new Error("full"), { code: "ENOSPC" });
    };`,
  );
  const before = read("out/grades.csv");
  expect(
    bullseye(["class", "in", "--out", "out", "--rubric", "none"], {
      cwd,
      env: { NODE_OPTIONS: `--require "${cwd}/full.js"` },
    }),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining("the disk is full") });
  expect(read("out/grades.csv")).toBe(before);
  expect(
    fs
      .readdirSync(path.join(cwd, "out/results"))
      .map((name) => JSON.parse(read(`out/results/${name}`)).formatVersion),
  ).toEqual([1, 1, 1, 1, 1]);
  expect(gradeClass("--rubric", "none").stdout).toContain("(1001): 90 -> 100");
});

test("it refuses a folder that holds someone else's files, or another assignment's results", () => {
  expect(
    bullseye(["class", "in", "--out", folderWith({ "index.html": "mine" })], { cwd }),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining("would be overwritten") });
  expect(gradeClass("--assignment", "snake")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("holds the results of darts"),
  });
});
