import { expect, test } from "@jest/globals";
import { assignmentNames } from "../../grader/assignment/assignment";
import { bullseye } from "../support/kit";

test.each(assignmentNames())(
  "the checks of %s give the solution, the starter and every specimen their due, on five seeds",
  (name) => {
    expect(bullseye(["verify", name])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Every one was graded as it should be"),
    });
  },
  600_000,
);
