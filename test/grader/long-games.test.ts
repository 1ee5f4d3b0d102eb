// A long game that fails is made short, and costs points only for a mistake that no other check finds.
import { expect, test } from "@jest/globals";
import { gradeByTests } from "../support/own-course";

const HEAD = `import { checksFor, demandAnswer, mainScenario } from "bullseye-kit/checks";
  const check = checksFor<any>("adding");`;

const SPEC = {
  "assignment.json": {
    style: "off",
    files: { "answer.ts": ["Till", "label"] },
    steps: ["adding", "naming"].map((id) => ({ id, title: id })),
  },
  "checks/short.spec.ts": `${HEAD}
    mainScenario(() => undefined);
    check("one", "one coin", ({ code }) => { const till = new code.Till(); till.add(1); demandAnswer(till.sum(), 1); });
    check("two", "two coins", ({ code }) => { const till = new code.Till(); till.add(2); demandAnswer(till.sum(), 2); });
    checksFor<any>("naming")("label", "a label", ({ code }) => demandAnswer(code.label(), "till"));`,
  "checks/whole.hidden.spec.ts": `${HEAD}
    check("long", "a long day", ({ code, longGame }) => {
      const till = new code.Till();
      let expected = 0;
      for (const coin of longGame(Array.from({ length: 60 }, (_, index) => index + 1))) {
        till.add(coin);
        expected += coin;
        demandAnswer(till.sum(), expected);
      }
    });`,
};

async function grade(add: string, label = "till") {
  const answer = `const seen: number[] = [];
    export class Till {
      private total = 0;
      public add(coin: number): void { seen.push(coin); ${add} }
      public sum(): number { return this.total; }
    }
    export function label(): string { return "${label}"; }`;
  const result = await gradeByTests(answer, SPEC);
  return { score: result.score, long: result.checks.find(({ id }) => id === "long") };
}

// Its list lives outside the object, so each shorter game needs a sandbox of its own.
const AFTER_17_AND_41 = "this.total += coin === 41 && seen.includes(17) ? 0 : coin;";

test("a right answer passes", async () => {
  expect((await grade("this.total += coin;")).score).toBe(100);
});

test("a wrong answer is shown the two moves that matter", async () => {
  expect(await grade(AFTER_17_AND_41)).toMatchObject({
    score: 75,
    long: {
      hidden: true,
      problem: expect.stringContaining("this short game still goes wrong"),
      called: "const till = new Till()\ntill.add(17)\ntill.add(41)\ntill.sum()",
      expected: "58",
      got: "17",
    },
  });
});

test("a crash is made short too, and an endless loop is only reported", async () => {
  const crash = await grade('if (coin === 41) throw new Error("jammed"); this.total += coin;');
  expect(crash.long).toMatchObject({ called: "const till = new Till()\ntill.add(41)", line: 4 });
  const { long } = await grade("while (coin === 41) {} this.total += coin;");
  expect([long?.status, long?.problem, long?.called]).toEqual([
    "failed",
    expect.stringContaining("did not finish"),
    undefined,
  ]);
});

test("a mistake that a short check finds is not charged again, unless nothing is right", async () => {
  expect((await grade("this.total += coin === 2 ? 0 : coin;")).score).toBe(75);
  const { score, long } = await grade("this.total = -coin;");
  expect([score, long?.status, long?.got]).toEqual([25, "failed", undefined]);
});

test("a mistake in a step that it does not rest on excuses nothing", async () => {
  expect((await grade(AFTER_17_AND_41, "tin")).score).toBe(50);
});
