// What makes a class be graded again, and what a stored result keeps when it is.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readTexts } from "../../grader/base/files";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { loadRubric } from "../../grader/course/rubric";
import { inPackage } from "../../grader/node/paths";
import { noteText } from "../../grader/notes";
import { assignmentHash } from "../../kit/class/store/hashes";
import { noteFromSentence } from "../../migrations/results";
import { sumsCourse } from "../support/own-course";

describe("with the kit as an installed package", () => {
  const KIT = "node_modules/bullseye-kit";
  const course = sumsCourse({
    "spec/sums/handout.md": "# Sums",
    "starter/sums/.git/HEAD": "ref: refs/heads/main",
    "package.json": '{ "dependencies": { "bullseye-kit": "0.1.0", "lodash": "^4.0.0" } }',
    "package-lock.json": JSON.stringify({
      packages: { [KIT]: { version: "0.1.0" }, "node_modules/lodash": { version: "4.1.0" } },
    }),
  });
  for (const name of ["grader", "kit/setup", "package.json"])
    fs.cpSync(inPackage(name), path.join(course, KIT, name), { recursive: true });

  function hash() {
    const assignment = loadAssignment(loadCourse(course), "sums");
    return assignmentHash(assignment, loadRubric(assignment), 1, path.join(course, KIT));
  }

  function regradesAfter(name: string, from: RegExp, to: string) {
    const [file, before] = [path.join(course, name), hash()];
    const text = fs.readFileSync(file, "utf8");
    expect(text).toMatch(from);
    fs.writeFileSync(file, text.replace(from, to));
    return hash() !== before;
  }

  test.each([
    ["a report's wording", `${KIT}/grader/report/terminal.ts`, /Note:/, "Remark:"],
    ["a report's look", `${KIT}/grader/report/report.css`, /$/, "p { margin: 0 }"],
    ["the kit's version", `${KIT}/package.json`, /"version": ".*"/, '"version": "9.0.0"'],
    ["the version that the course asks for", "package.json", /0\.1\.0/, "9.0.0"],
    ["the version in the course's lock", "package-lock.json", /0\.1\.0/, "9.0.0"],
    ["a branch in the starter's own git", "starter/sums/.git/HEAD", /main/, "draft"],
    ["the handout", "spec/sums/handout.md", /Sums/, "Adding"],
  ])("%s regrades nobody", (_what, file, from, to) => {
    expect(regradesAfter(file, from, to)).toBe(false);
  });

  test.each([
    ["the scoring", `${KIT}/grader/score/score.ts`, /Math\.max/, "Math.min"],
    ["a limit", `${KIT}/grader/limits.ts`, /fuel: /, "fuel: 2 * "],
    ["the counting of fuel", `${KIT}/kit/setup/meter.ts`, /\b1\b/, "2"],
    ["the compiler", `${KIT}/package.json`, /"typescript": ".*"/, '"typescript": "9.0.0"'],
    ["a package of the course", "package-lock.json", /4\.1\.0/, "4.2.0"],
    ["a test", "spec/sums/sums.test.ts", /toBe\(5\)/, "toBe(6)"],
    ["the starter", "starter/sums/sums.ts", /\badd\b/, "plus"],
    ["the solution", "solution/sums/sums.ts", /a \+ b/, "a - b"],
  ])("%s regrades everyone", (_what, file, from, to) => {
    expect(regradesAfter(file, from, to)).toBe(true);
  });
});

test("no stage of grading imports a report, so leaving reports out of the hash is safe", () => {
  const importers = readTexts(inPackage("grader")).filter(
    ({ name, text }) => !name.startsWith("report/") && /["'][./]+\/report["'/]/.test(text),
  );
  // Neither is a stage: one is a report's own script, and the other is the entry point for kit/.
  expect(importers.map(({ name }) => name)).toEqual(["browser/stepper-page.ts", "index.ts"]);
});

test.each([
  ["older-rubric", "The rubric is older than a, b and c, which therefore earn no points."],
  [
    "blank-document",
    "review.md is missing or not filled in. It is not scored here, but your instructor reads it.",
  ],
  [
    "large-document",
    "review.md is larger than 256 KB, so it is not shown here. Your instructor can read it in the hand-in.",
  ],
  ["stored", "Read dart.ts as Dart.ts."],
])("a released note gets the kind %s, and keeps its words", (kind, sentence) => {
  const note = noteFromSentence(sentence);
  expect([note.kind, noteText(note)]).toEqual([kind, sentence]);
});
