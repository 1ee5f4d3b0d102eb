// A student's tests on 30 wrong versions: the course's testing lesson, with mutants in place of its planted bugs.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { readText, readTexts } from "../../grader/base";
import { chosenVersions, loadAssignment, loadCourse } from "../../grader";
import type { SourceFile } from "../../grader";
import { inPackage, writeWhole } from "../../grader/node";
import { renewWrongVersions } from "../../kit/common/renew-wrong-versions";
import type { Kind } from "./beside-darts";

const FILE = "tickets.test.ts";
const WRONG_VERSIONS = 30;

/** A run ends at the first catch, so tests that catch nothing cost most where they come first. */
const IDLE_TESTS =
  'test.each(Array(20).fill(30))("%i", (age) => expect(ticketPrice(age)).toBe(12));';

export async function studentTestKinds(course: string): Promise<Kind[]> {
  const settings = { formatVersion: 1, studentTests: [FILE] };
  writeWhole(path.join(course, "course.json"), '{ "formatVersion": 1, "title": "Bench" }');
  writeWhole(path.join(course, "spec/testing/assignment.json"), JSON.stringify(settings));
  for (const parent of ["starter", "solution"])
    for (const { name, text } of readTexts(inPackage(parent, "testing")))
      writeWhole(path.join(course, parent, "testing", name), text);
  const assignment = loadAssignment(loadCourse(course), "testing");
  await renewWrongVersions(assignment);
  const count = chosenVersions(assignment)?.versions.length;
  if (count !== WRONG_VERSIONS) throw new Error(`${count} wrong versions were chosen.`);
  const tests = readText(inPackage("solution", "testing", FILE));
  const kinds = {
    "7 tests": tests,
    "27 tests": tests.replace("\ntest(", `\n${IDLE_TESTS}\ntest(`),
  };
  return Object.entries(kinds).map(([title, text]) => ({
    title: `${title}, ${WRONG_VERSIONS} wrong versions`,
    assignment,
    answer: (): SourceFile[] => [{ name: FILE, text: `${text}// ${randomUUID()}\n` }],
  }));
}
