// jest and ESLint agree with `grade`. Set BULLSEYE_ALL_SPECIMENS to compare every specimen, which takes minutes.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { inPackage } from "../../grader/node/paths";
import { stopsAtCompiling } from "../../grader/result";
import type { Graded } from "../../grader/result";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { answer, course, folderWith, sharedGrader } from "../support/kit";
import { copyCourseTo, eslintOn, findingsOf, jestOn } from "../support/tools";

const ONE_IN = process.env.BULLSEYE_ALL_SPECIMENS ? 1 : 100;
/** One that crashes, and one that does not compile. */
const ALWAYS = ["a negative radius", "a missing return"];

const folder = copyCourseTo(folderWith());
// An instructor's course finds its wrong versions by way of the solution.
fs.cpSync(inPackage("solution/testing"), path.join(folder, "solution/testing"), {
  recursive: true,
});

const answers = course.assignmentNames.flatMap((name) => {
  const assignment = loadAssignment(course, name);
  const specimens = loadSpecimens(assignment);
  const chosen = specimens.filter(
    (each, index) => index % ONE_IN === 0 || ALWAYS.includes(each.name),
  );
  return [
    [name, "the starter", assignment.starter] as const,
    ...chosen.map((specimen) => [name, specimen.name, answer(name, specimen)] as const),
  ];
});

test.each(answers)("%s: %s", async (name, _specimen, files) => {
  const work = path.join(folder, "work", name);
  fs.rmSync(work, { recursive: true, force: true });
  fs.cpSync(folderWith([...files]), work, { recursive: true });
  const grade = (await sharedGrader().grade(loadCourse(folder), work, {
    explained: true,
  })) as Graded;

  expect(findingsOf(await eslintOn(folder, `work/${name}`)).sort()).toEqual(
    grade.style.findings
      .map(({ file, line, rule, message }) => `${path.basename(file)}:${line} ${rule} ${message}`)
      .sort(),
  );

  const { tests, errors } = await jestOn(folder, name);
  if (stopsAtCompiling(grade)) {
    expect([tests, errors]).toEqual([
      [],
      [expect.stringContaining(grade.compileErrors[0].message)],
    ]);
    return;
  }
  const visible = grade.checks.filter(({ hidden }) => !hidden);
  const ofChecks = tests.filter(({ ancestorTitles }) => ancestorTitles.length > 0);
  const said = (title: string, passed: boolean, message = "") => `${title} ${passed} ${message}`;
  expect(
    ofChecks
      .map(({ title, status, failureMessages: [message] }) =>
        said(title, status === "passed", message?.replace(/(\n {4}at test .*)+$/, "")),
      )
      .sort(),
  ).toEqual(
    visible.map(({ title, status, message }) => said(title, status === "passed", message)).sort(),
  );
  const isRight = !grade.crash && visible.every(({ status }) => status === "passed");
  expect(tests.every(({ status }) => status === "passed")).toBe(isRight);
});
