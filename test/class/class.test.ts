// One class, followed through an instructor's week. The tests build on one another.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import Papa from "papaparse";
import { inPackage } from "../../kit/base/paths";
import { writeSampleClass } from "../../kit/class/sample-class";
import { tarOf, zipOf } from "../support/archives";
import { newPage } from "../support/browser";
import { answer, bullseye, filesOf, folderWith, run, under, userEnvironment } from "../support/kit";

const sample = under("", filesOf("spec/darts/sample"));
const right = under("", answer("darts"));
const cwd = folderWith({
  "in/sampleçé_1001_5001_work.zip": zipOf(right),
  "in/sampleçé_LATE_1002_5002_work.tgz": tarOf(sample),
  "in/=cmd<b>_1003_5003_work.zip": zipOf(right).subarray(0, 500),
  "in/snaky_1004_5004_work.zip": zipOf(under("", answer("snake"))),
  "in/copy_1005_5005_work.zip": zipOf(under("", answer("darts", { replace: { "ARM = 6": "ARM = 5", "    return 0;": "    return 0 as string;" } }))),
  "in/stray.pdf": "",
  "late.json": '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }',
  "export.csv": "Student,ID,Section,Darts (1)\nA,1001,,\nB,1002,,\nC,1003,,\nZ,1099,,\n",
});
const read = (file: string) => fs.readFileSync(path.join(cwd, file), "utf8");
const write = (file: string, content: string | Buffer) => fs.writeFileSync(path.join(cwd, file), content);
const gradeClass = (...args: string[]) => bullseye(["class", "in", "--out", "out", ...args], { cwd });
const grades = (folder = "out") => Object.fromEntries(Papa.parse<Record<string, string>>(read(`${folder}/grades.csv`).trim(), { header: true }).data.map((row) => [row.id, row]));
const snapshot = () => fs.readdirSync(path.join(cwd, "out"), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map(({ parentPath, name }) => fs.readFileSync(path.join(parentPath, name), "base64"));

test("everyone gets a row and a page, and no score never looks like a zero", () => {
  const { status, stdout } = gradeClass("--late", "late.json", "--gradebook", "export.csv");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/belong to no one: stray\.pdf[^]*did not hand in: Z \(1099\)[^]*matched no row.*copy \(1005\) and snaky \(1004\)/)]);
  expect(read("out/grades.csv")).toMatch(/^\uFEFFid,name,score,status,/);
  expect(grades()).toMatchObject({
    1001: { name: "sampleçé", score: "100", status: "graded" },
    1002: { score: "83.7", late_penalty: "9.3" },
    1003: { name: "'=cmd<b>", score: "", status: "unreadable" },
    1004: { score: "", status: "other-assignment" },
    1005: { score: "30", deduction: "70" },
  });
  expect(read("out/gradebook-filled.csv")).toBe("Student,ID,Section,Darts (1)\r\nA,1001,,100\r\nB,1002,,83.7\r\nC,1003,,\r\nZ,1099,,\r\n");
  expect(read("out/feedback/1002.html")).toMatch(/Final score: 83\.7\/100[^]*Marked late[^]*data:image\/png[^]*What does 28 mean/);
  expect(read("out/feedback/1002.html")).not.toMatch(/radiusOf|snaky|1001/);
  expect(read("out/feedback/1003.html")).toContain("This is not a zero");
  expect(JSON.parse(read("out/results/1001.json"))).toMatchObject({ formatVersion: 1, handInHash: expect.stringMatching(/^\w{64}$/), assignmentHash: expect.stringMatching(/^\w{64}$/) });
});

test("the dashboard works offline, by keyboard", async () => {
  const { page, errors } = await newPage({ offline: true });
  await page.goto(pathToFileURL(path.join(cwd, "out/index.html")).href);
  expect(await page.locator("#attention a").allTextContents()).toEqual(["=cmd<b>", "snaky", "copy"]);
  const ids = () => page.locator("#roster tbody tr:visible td:nth-child(2)").allTextContents();
  await page.getByRole("searchbox").focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect((await ids()).slice(0, 3)).toEqual(["1005", "1002", "1001"]);
  await page.keyboard.press("Space");
  expect((await ids()).slice(0, 3)).toEqual(["1001", "1002", "1005"]);
  await page.getByRole("searchbox").pressSequentially("SAMPLECE");
  expect([await ids(), await page.locator(".gallery li:visible").count()]).toEqual([["1001", "1002"], 2]);
  await page.locator(".gallery img:visible").first().scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector<HTMLImageElement>(".gallery li:not([hidden]) img")?.naturalWidth === 300);
  await page.locator("#similar a").press("Enter");
  await page.locator(".sides .marked").first().waitFor();
  expect(errors).toEqual([]);
});

test("running again grades nothing, and keeps the late policy", () => {
  expect(gradeClass().stdout).toMatch(/Graded 0 in this run\.(?![^]*moved)/);
  expect(grades()[1002].score).toBe("83.7");
});

test("a dry run says whose score would move and why, and writes nothing; the real one keeps the instructor's edits", () => {
  const overrides = "id;score;adjust;due;reason\n1003;62,5;;;Came by email\n1002;;;2026-10-12;Ill\n7777;1;;;Typo\n";
  write("out/overrides.csv", overrides);
  write("out/grades.csv", `${read("out/grades.csv")}my note`);
  write("in/copy_1005_5009_work-1.zip", zipOf(sample));
  fs.rmSync(path.join(cwd, "in/sampleçé_1001_5001_work.zip"));
  const before = snapshot();
  expect(gradeClass("--dry-run").stdout).toMatch(/would move:\n.*no score -> 62\.5; .*Came by email\n.*30 -> 93; the hand-in changed\n.*83\.7 -> 93; Extension[^]*match no hand-in: 7777/);
  expect(snapshot()).toEqual(before);
  expect(gradeClass().stdout).toContain("Graded 1 in this run");
  expect(grades()).toMatchObject({ 1001: { score: "100" }, 1002: { score: "93" }, 1003: { score: "62.5", status: "overridden" } });
  expect([read("out/overrides.csv"), read("out/grades.edited-1.csv").endsWith("my note")]).toEqual([overrides, true]);
  expect(read("out/feedback/1003.html")).toContain("Came by email");
});

test("a changed rubric regrades everyone, also from an earlier download", () => {
  write("rubric.json", fs.readFileSync(inPackage("spec/darts/rubric.json"), "utf8").replace('"points": 20', '"points": 10'));
  expect(gradeClass("--rubric", "rubric.json").stdout).toContain("(1001): 100 -> 90; the assignment, rubric or seed changed");
});

test("a full disk leaves the earlier results whole", () => {
  write("full.js", `const fs = require("node:fs"), write = fs.writeFileSync; let room = 2;
    fs.writeFileSync = (file, data, ...rest) => {
      if (!String(file).includes("/out/") || room-- > 0) return write(file, data, ...rest);
      write(file, data.slice(0, 9));
      throw Object.assign(new Error("full"), { code: "ENOSPC" });
    };`);
  const before = read("out/grades.csv");
  expect(bullseye(["class", "in", "--out", "out", "--rubric", "none"], { cwd, env: { NODE_OPTIONS: `--require "${cwd}/full.js"` } })).toMatchObject({ status: 2, stderr: expect.stringContaining("the disk is full") });
  expect(read("out/grades.csv")).toBe(before);
  expect(fs.readdirSync(path.join(cwd, "out/results")).map((name) => JSON.parse(read(`out/results/${name}`)).formatVersion)).toEqual([1, 1, 1, 1, 1]);
  expect(gradeClass("--rubric", "none").stdout).toContain("(1001): 90 -> 100");
});

test("it refuses a folder that holds someone else's files, or another assignment's results", () => {
  expect(bullseye(["class", "in", "--out", folderWith({ "index.html": "mine" })], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("would be overwritten") });
  expect(gradeClass("--assignment", "snake")).toMatchObject({ status: 2, stderr: expect.stringContaining("holds the results of darts") });
});

test("after a killed worker and Ctrl-C, the next run goes on, and ends with the same grades as an undisturbed one", async () => {
  writeSampleClass(path.join(cwd, "many"), 10);
  const args = ["class", "many", "--jobs", "1", "--out"];
  const child = spawn(process.execPath, [inPackage("bin/bullseye.js"), ...args, "cut"], { cwd, env: userEnvironment() });
  const reaches = (count: string) => new Promise<void>((resolve) => child.stderr.on("data", (data) => String(data).includes(count) && resolve()));
  await reaches("2/10");
  const helpers = run("pgrep", ["-P", String(child.pid)]).stdout.trim().split("\n");
  expect(helpers).toHaveLength(2);
  helpers.forEach((pid) => process.kill(Number(pid), "SIGKILL"));
  await reaches("6/10");
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect(bullseye([...args, "cut"], { cwd }).stdout).toMatch(/Graded [1-3] in this run/);
  bullseye([...args, "whole"], { cwd });
  expect(grades("cut")).toEqual(grades("whole"));
});
