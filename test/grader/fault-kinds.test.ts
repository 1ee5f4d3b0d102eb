// The facts of a fault that later stages go by, in place of its words.
import { expect, test } from "@jest/globals";
import { gradeByTests, SUMS } from "../support/own-course";

const SPEC = { "sums.test.ts": SUMS.tests.replace("./sums", "./answer") };
const graded = (answer: string) => gradeByTests(answer, SPEC, { starter: SUMS.stub });

test("a stub is to be written, and one with code beside it is to be finished", async () => {
  const begun = SUMS.stub.replace("\n}", "\n  return a + b;\n}");
  expect((await graded(SUMS.stub)).next).toMatch(/^Write add\b/);
  expect((await graded(begun)).next).toMatch(/^Finish add, and delete its "Not started" line/);
});

test("a check is over a limit by what stopped it, whatever the student's error says", async () => {
  const greedy = SUMS.right.replace("a + b", '"x".repeat(2 ** 29).length + a + b');
  const lookAlike = SUMS.right.replace("return a + b", 'throw new Error("did not finish.")');
  expect((await graded(greedy)).checks[0].isOverLimit).toBe(true);
  const [check] = (await graded(lookAlike)).checks;
  expect([check.status, check.isOverLimit]).toEqual(["failed", undefined]);
});
