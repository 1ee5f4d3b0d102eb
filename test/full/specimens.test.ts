import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { inPackage } from "../../grader/node/paths";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { bullseye, course, GAMES } from "../support/kit";

const BACKSTOP_MS = 1_200_000;

test.each(GAMES)("%s has 30 right and 50 wrong specimens", (name) => {
  const assignment = loadAssignment(course, name);
  const specimens = loadSpecimens(assignment);
  const wrong = specimens.filter((specimen) => "steps" in specimen);
  expect(specimens.length - wrong.length).toBeGreaterThanOrEqual(30);
  expect(wrong.length).toBeGreaterThanOrEqual(50);
});

test.each(course.assignmentNames)(
  "the checks of %s give the solution, the starter and every specimen their due, on five seeds",
  (name) => {
    // This leaves out the lessons, which notebooks.test.ts runs.
    const from = ["--from", inPackage("solution", name)];
    expect(bullseye(["verify", name, ...from], { timeout: BACKSTOP_MS })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("✓ No problems found."),
    });
  },
  BACKSTOP_MS,
);
