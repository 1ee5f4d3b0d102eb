import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { writeSampleClass } from "../../kit/class/samples/sample-class";
import { newPage } from "../support/browser";
import { term, WEEK } from "../support/class";
import { eventually } from "../support/eventually";
import { bullseye, course, run, userEnvironment } from "../support/kit";

const { cwd, gradeClass, grades } = term(WEEK);

test("the dashboard works offline, by keyboard", async () => {
  gradeClass("--late", "late.json");
  const { page, errors } = await newPage({ offline: true });
  await page.goto(pathToFileURL(path.join(cwd, "out/index.html")).href);
  expect(await page.locator("#attention a").allTextContents()).toEqual([
    "=cmd<b>",
    "snaky",
    "copy",
  ]);
  const ids = () => page.locator("#roster tbody tr:visible td:nth-child(2)").allTextContents();
  await page.getByRole("searchbox").focus();
  for (let press = 0; press < 6; press++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect((await ids()).slice(0, 3)).toEqual(["1005", "1002", "1001"]);
  await page.keyboard.press("Space");
  expect((await ids()).slice(0, 3)).toEqual(["1001", "1002", "1005"]);
  await page.getByRole("searchbox").pressSequentially("SAMPLECE");
  expect([await ids(), await page.locator(".gallery li:visible").count()]).toEqual([
    ["1001", "1002"],
    2,
  ]);
  await page.locator(".gallery img:visible").first().scrollIntoViewIfNeeded();
  await page.waitForFunction(
    () =>
      document.querySelector<HTMLImageElement>(".gallery li:not([hidden]) img")?.naturalWidth ===
      300,
  );
  await page.locator("#similar a").press("Enter");
  await page.locator(".sides .marked").first().waitFor();
  expect(errors).toEqual([]);
});

test("after a killed worker and Ctrl-C, the next run goes on, and ends with the same grades as an undisturbed one", async () => {
  writeSampleClass(course, path.join(cwd, "many"), 10);
  const args = ["class", "many", "--jobs", "1", "--out"];
  const child = spawn(process.execPath, [inPackage("bin/bullseye.js"), ...args, "cut"], {
    cwd,
    env: userEnvironment(),
  });
  const results = () =>
    filesUnder(path.join(cwd, "cut", "results")).filter((file) => file.endsWith(".json"));
  const reaches = (count: number) =>
    eventually(() => expect(results().length).toBeGreaterThanOrEqual(count));
  await reaches(2);
  const helpers = run("pgrep", ["-P", String(child.pid)])
    .stdout.trim()
    .split("\n");
  expect(helpers).toHaveLength(2);
  helpers.forEach((pid) => process.kill(Number(pid), "SIGKILL"));
  await reaches(7);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect(bullseye([...args, "cut"], { cwd }).stdout).toMatch(/Graded [1-3] in this run/);
  bullseye([...args, "whole"], { cwd });
  expect(grades("cut")).toEqual(grades("whole"));
});

test("with no download, a sample class shows the marking by hand and the term too", () => {
  const { status, stdout } = bullseye(["class", "--out", "shown"], { cwd });
  const read = (file: string) => fs.readFileSync(path.join(cwd, "shown", file), "utf8");
  expect([status, stdout]).toEqual([0, expect.stringContaining("which is partly marked")]);
  expect(read("tower-defense/grades.csv")).toMatch(/,graded,[^]*,unmarked,|,unmarked,[^]*,graded,/);
  expect(read("term.csv")).toMatch(/sample024,.*missing/);
});
