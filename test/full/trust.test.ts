import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { bullseye, folderWith, run } from "../support/kit";
import { SUMS, sumsCourse } from "../support/own-course";

test("in a terminal the question comes once for each folder", () => {
  const env = { XDG_CACHE_HOME: folderWith() };
  const newCourse = () =>
    sumsCourse({ "games/sums/given/index.ts": "", "work/sums.ts": SUMS.right });
  const cwd = newCourse();
  const command = `node '${inPackage("bin/bullseye.js")}' grade work`;
  const answering = (input: string) =>
    run("script", ["-qec", command, "/dev/null"], { cwd, env, input });
  expect(answering("\n")).toMatchObject({ status: 2, stdout: expect.stringContaining("[y/N]") });
  expect(answering("y\n")).toMatchObject({ status: 0, stdout: expect.stringContaining("100/100") });
  expect(bullseye(["grade", "work"], { cwd, env })).toMatchObject({ status: 0, stderr: "" });
  expect(bullseye(["grade", "work"], { cwd: newCourse(), env }).status).toBe(2);
});
