// The site grades a project of each runner as Node does, with its packages and its files.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignments, loadCourse } from "../../grader";
import type { Graded } from "../../grader";
import { newPage } from "../support/browser";
import { lendPackages } from "../support/copy-of-kit";
import { bundleCore } from "../support/core-bundle";
import { filesOf, folderWith, sharedGrader, under } from "../support/kit";
import { BARE_COURSE } from "../support/own-course";
import { fileHost, releaseSite } from "../support/student";

declare const core: typeof import("../support/browser-grader");

const verdictsOf = ({ checks, ...result }: Graded) =>
  result.status === "graded" ? checks.map(({ id, status, got }) => ({ id, status, got })) : result;

test("Chromium and Node give the same verdicts for jest, vitest, mocha, node:test and a web page", async () => {
  const projects = under("starter/", filesOf("test/fixtures/projects"));
  const course = lendPackages(folderWith({ ...BARE_COURSE, ...projects }));
  const site = path.join(folderWith(), "site");
  releaseSite(site, course);
  fs.writeFileSync(path.join(site, "core.js"), bundleCore("test/support/browser-grader.ts").code);
  fs.writeFileSync(
    path.join(site, "core.html"),
    '<meta charset="utf-8"><script src="core.js"></script>',
  );
  const { page } = await newPage();
  await page.goto(`${(await fileHost(site)).origin}/core.html`);

  const assignments = loadAssignments(loadCourse(course));
  expect(assignments).toHaveLength(5);
  for (const assignment of assignments) {
    const { name, starter: files } = assignment;
    const onNode = (await sharedGrader().gradeHandIn({ assignment, files, notes: [] })) as Graded;
    const inChromium = await page.evaluate((asked) => core.grade(asked.name, asked.files), {
      name,
      files,
    });
    expect(onNode.score).toBeGreaterThan(40);
    expect(verdictsOf(inChromium as Graded)).toEqual(verdictsOf(onNode));
  }
});
