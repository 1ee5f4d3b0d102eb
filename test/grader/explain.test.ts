// A failure's card names the line at fault, with the values that it saw, and never the fix.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { hintThatStands } from "../../grader/explain/hints";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import { answer, gradeFiles, sharedGrader } from "../support/kit";
import { gradeByTests, SUMS, sumsCourse } from "../support/own-course";
import { GREETING, GREETING_RUNS, programCourse } from "../support/programs";

const cardsOf = ({ checks }) =>
  checks.filter(({ status, hidden, follows }) => status === "failed" && !hidden && !follows);

/** Each claim is a test of its own. */
function explain(code, claims, { hidden = [], ...options } = {}) {
  const file = (lines) =>
    [
      'import * as a from "./answer";',
      ...lines.map((line, index) => `test("t${index + 1}", async () => { ${line} });`),
    ].join("\n");
  const spec = {
    "a.test.ts": file(claims),
    ...(hidden.length > 0 && { "b.hidden.test.ts": file(hidden).replaceAll('"t', '"h') }),
  };
  return gradeByTests(code, spec, { explained: true, ...options });
}

const ADULTS = `export function countAdults(ages: number[]): number {
  let count = 0;
  for (const age of ages) {
    if (age > 18) {
      count++;
    }
  }
  return count;
}`;
const OF_ADULTS = [
  "expect(a.countAdults([30, 4])).toBe(1);",
  "expect(a.countAdults([40, 18, 7])).toBe(2);",
  "expect(a.countAdults([18])).toBe(1);",
  "expect(a.countAdults([19, 17])).toBe(1);",
];

describe("with ordinary tests", () => {
  test("the card has the line and the values of the round that went wrong, and no output has the fix", async () => {
    const result = await explain(ADULTS, OF_ADULTS, { illustrated: true });
    const [card, ...others] = cardsOf(result);
    expect(others).toEqual([]);
    expect(card).toMatchObject({ file: "answer.ts", line: 4 });
    expect(card.suspect).toEqual({
      sure: "likely",
      member: "countAdults",
      source: "if (age > 18) {",
      saw: [{ code: "age", value: "18" }],
      outcome: { kind: "asked", value: "false" },
      cause: `countAdults: ${card.id}`,
    });
    expect(result.checks[2].follows).toBe(card.id);
    expect(result.next).toContain("answer.ts, line 4");
    const page = htmlReport(result);
    for (const text of [card.message, terminalReport(result, { colour: false }), page])
      expect(text).toMatch(/likely at answer.ts, line 4[^]*age was 18, so the condition was false/);
    expect(JSON.stringify(result) + page).not.toMatch(/age (>|&gt;)= 18|age (>|&gt;) 17/);
  });

  test("it changes no score, and comes out the same each time", async () => {
    const plain = await explain(ADULTS, OF_ADULTS, { explained: false });
    const [first, second] = [await explain(ADULTS, OF_ADULTS), await explain(ADULTS, OF_ADULTS)];
    const scores = ({ score, checks }) => [score, checks.map((each) => [each.status, each.score])];
    expect(scores(first)).toEqual(scores(plain));
    expect(second).toEqual(first);
  });

  test("hidden tests give no evidence, and get none", async () => {
    const hidden = [
      "expect(a.countAdults([18, 77])).toBe(1);",
      "expect(a.countAdults([18, 77])).toBe(2);",
    ];
    const result = await explain(ADULTS, OF_ADULTS, { hidden });
    const visible = result.checks.filter((check) => !check.hidden).map(({ suspect }) => suspect);
    expect(visible).toEqual(
      (await explain(ADULTS, OF_ADULTS)).checks.map(({ suspect }) => suspect),
    );
    expect(result.checks.filter((check) => check.hidden).map(({ suspect }) => suspect)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("the verdict comes first, and a right answer is not explained", async () => {
    const assignment = loadAssignment(loadCourse(sumsCourse()), "sums");
    const heard = [];
    for (const text of [SUMS.right, SUMS.right.replace("a + b", "a - b")]) {
      const handIn = { assignment, files: [{ name: "sums.ts", text }], notes: [] };
      const hear = ({ score, checks }) => heard.push(["verdict", score, checks[0].line]);
      const { score, checks } = await sharedGrader().gradeHandIn(handIn, { explained: true }, hear);
      heard.push(["result", score, checks[0].line]);
    }
    expect(heard).toEqual([
      ["result", 100, undefined],
      ["verdict", 0, 1],
      ["result", 0, 2],
    ]);
  });

  test("two mistakes in one function get a card each", async () => {
    const code = `export function fee(age: number): number {
  if (age < 12) {
    return age + 2;
  }
  const base = 10;
  const years = age - 12;
  return base - years;
}`;
    const claims = [
      [3, 6],
      [5, 10],
      [14, 12],
      [20, 18],
      [12, 10],
    ];
    const result = await explain(
      code,
      claims.map(([age, fee]) => `expect(a.fee(${age})).toBe(${fee});`),
    );
    expect(cardsOf(result).map(({ title, line }) => [title, line])).toEqual([
      ["t1", 3],
      ["t3", expect.any(Number)],
    ]);
    expect(cardsOf(result)[1].line).toBeGreaterThan(4);
  });

  test("a method that is taken from its object is blamed where it is taken", async () => {
    const code = `export class Scale {
  factor = 2;
  apply(n: number): number {
    return n * this.factor;
  }
  applyAll(list: number[]): number[] {
    return list.map(this.apply);
  }
}`;
    const claims = [
      "expect(new a.Scale().apply(2)).toBe(4);",
      "expect(new a.Scale().applyAll([1])).toEqual([2]);",
    ];
    const [card] = cardsOf(await explain(code, claims));
    expect(card).toMatchObject({
      line: 7,
      hint: undefined,
      suspect: { sure: "likely", remark: expect.stringContaining("away from its object") },
    });
  });

  test("numbers that are sorted as text", async () => {
    const code =
      "export function lowest(list: number[]) {\n  const copy = [...list];\n\n\n  copy.sort();\n\n\n  return copy[0];\n}";
    const claims = ["expect(a.lowest([3, 2])).toBe(2);", "expect(a.lowest([9, 10, 11])).toBe(9);"];
    expect(cardsOf(await explain(code, claims))[0]).toMatchObject({
      line: 5,
      suspect: { remark: expect.stringContaining("order of their text") },
    });
  });

  test("a test that fails only after another says so", async () => {
    const code = `const found: number[] = [];
export function evens(list: number[]): number[] {
  for (const n of list) {
    if (n % 2 === 0) found.push(n);
  }
  return [...found];
}`;
    const claims = [
      "expect(a.evens([1, 2])).toEqual([2]);",
      "expect(a.evens([4, 5])).toEqual([4]);",
    ];
    const [card] = cardsOf(await explain(code, claims));
    expect(card).toMatchObject({ title: "t2", line: 4, suspect: { earlier: ['the test "t1"'] } });
    expect(card.message).toContain("only because of what ran before it");
  });

  test("a recursion without end is traced to the line that keeps it going", async () => {
    const code =
      "export function sumTo(n: number): number {\n  if (n === 0) return 0;\n  const rest = n + 1;\n\n\n  return n + sumTo(rest);\n}";
    const claims = ["expect(a.sumTo(0)).toBe(0);", "expect(a.sumTo(3)).toBe(6);"];
    expect(cardsOf(await explain(code, claims))[0]).toMatchObject({
      line: 3,
      problem: expect.stringContaining("too deep"),
    });
  });

  test("a line without values of its own shows those that led to it", async () => {
    const code =
      "export function isBig(n: number) {\n  if (n > 9) {\n\n\n    return false;\n  }\n\n\n  return false;\n}";
    const claims = [
      [1, false],
      [9, false],
      [10, true],
      [50, true],
    ].map(([n, is]) => `expect(a.isBig(${n})).toBe(${is});`);
    expect(cardsOf(await explain(code, claims))[0]).toMatchObject({
      line: 5,
      suspect: { saw: [{ code: "n", value: "10" }] },
    });
  });

  test("with thin evidence only the function is named", async () => {
    const lines = [..."bcdefghijklm"].map(
      (name, index) => `  const ${name} = text + ${index ? "bcdefghijklm"[index - 1] : "text"};`,
    );
    const code = ["", "export function riddle(text: string) {", ...lines, "  return m;", "}"].join(
      "\n",
    );
    const [card] = cardsOf(await explain(code, ['expect(a.riddle("x")).toBe("an answer");']));
    expect(card).toMatchObject({ line: 2, suspect: { sure: "function", member: "riddle" } });
    expect(card.suspect.source).toBeUndefined();
  });

  test("code and values are shown as the student would write them", async () => {
    const code =
      "export function most(list: any, deep: object) {\n  return deep && 1 + Math.max(0, list);\n}";
    const [card] = cardsOf(
      await explain(code, ["expect(a.most([1, 2], { a: { b: { c: 1 } } })).toBe(3);"]),
    );
    expect(card.message).toContain(
      "deep was { a: { b: { … } } }, list was [1, 2] and Math.max(0, list) was NaN",
    );
  });

  test("a long table of constants is read, and a longer answer is left as it was graded", async () => {
    const table = (length) =>
      `${ADULTS}\nexport const TABLE = [${Array.from({ length }, (_, n) => n)}];`;
    expect(cardsOf(await explain(table(1000), OF_ADULTS))[0]).toMatchObject({ line: 4 });
    const result = await explain(table(12_000), OF_ADULTS);
    expect([result.score, cardsOf(result)[0].suspect]).toEqual([50, undefined]);
  });

  test("a function with 1,200 variables is read within the compiler's time", async () => {
    const variables = Array.from({ length: 1200 }, (_, n) => `const v${n} = ages;`).join("\n");
    const code = `${ADULTS}\nexport function long(ages: number[]) {\n${variables}\n}`;
    expect(cardsOf(await explain(code, OF_ADULTS))[0]).toMatchObject({ line: 4 });
  });

  test("an endless loop gets a line of its own among 300 tests", async () => {
    const code = `export function halvings(n: number): number {
  let count = 0;
  while (n >= 0) {
    n = Math.floor(n / 2);
    count++;
  }
  return count;
}`;
    const others = Array.from({ length: 299 }, (_, n) => `expect(a.halvings(-1 - ${n})).toBe(0);`);
    const [card] = cardsOf(await explain(code, ["expect(a.halvings(4)).toBe(3);", ...others]));
    expect(card.suspect.sure).not.toBe("function");
    expect([3, 4]).toContain(card.line);
  });

  test("an answer gets the same card and steps, whatever was explained before it", async () => {
    const options = { traces: { size: "small" } };
    const other = ADULTS.replace("age > 18", "age >= 18").replace("count++", "count--");
    const cards = [];
    for (const code of [ADULTS, other, ADULTS])
      cards.push(cardsOf(await explain(code, OF_ADULTS, options))[0]);
    expect(cards.map(({ line }) => line)).toEqual([4, 5, 4]);
    expect(cards[1].trace).not.toBe(cards[0].trace);
    expect(cards[2]).toEqual(cards[0]);
  });

  test("code that talks to the probe itself changes nothing but its own card", async () => {
    const noise =
      'const p = eval("require")("<probe>"); for (const t of ["[", "7", \'["ran",999]\', \'["call",{}]\', \'["saw"]\']) p.tell(t);';
    const result = await explain(`${ADULTS}\n${noise}`, OF_ADULTS);
    expect([result.score, cardsOf(result)[0].line]).toEqual([50, 4]);
  });
});

test("a program's run", async () => {
  const assignment = loadAssignment(loadCourse(programCourse(GREETING_RUNS)), "hello");
  const files = [{ name: "main.js", text: GREETING.replace("age + 1", "age - 1") }];
  const result = await sharedGrader().gradeHandIn(
    { assignment, files, notes: [] },
    { explained: true },
  );
  expect(result.checks[0]).toMatchObject({
    file: "main.js",
    line: 4,
    suspect: { saw: [{ code: "age", value: "36" }] },
  });
});

test("a written hint stands only where the evidence agrees", () => {
  const members = [
    ["Board.draw", 1, 5],
    ["play", 10, 15],
  ].map(([name, ...lines]) => ({ name, file: "a.ts", lines }));
  const stands = (hint, found) =>
    hintThatStands(
      { feedback: { hint, file: "a.ts", line: 10 } },
      { sure: "likely", isBorneOut: true, file: "a.ts", ...found },
      members,
    ) === hint;
  expect(stands("Add each score.", { line: 12 })).toBe(true);
  expect(stands("Add each score.", { line: 30 })).toBe(true);
  expect(stands("Add each score.", { line: 3 })).toBe(false);
  expect(stands("Add each score.", { line: 3, sure: "possible", isBorneOut: false })).toBe(true);
  expect(stands("Add each score.", { line: 3, sure: "possible" })).toBe(false);
  expect(stands("Add each score.", { line: 12, hintIsStale: true })).toBe(false);
  expect(stands("Does draw change the board?", { line: 3 })).toBe(true);
  expect(stands("Add each score.", { line: 12, observation: { kind: "sort" } })).toBe(false);
  expect(stands("How does sort compare?", { line: 12, observation: { kind: "sort" } })).toBe(true);
});

describe("with checks", () => {
  /** @returns each card, with the text of the line that it names */
  async function cards(assignment, replace) {
    const files = answer(assignment, { replace });
    const result = await gradeFiles(assignment, files, {
      explained: true,
      visibleOnly: true,
      withoutStyle: true,
    });
    return cardsOf(result);
  }

  test("draw changes this.size", async () => {
    const [card] = await cards("darts", {
      "      ctx.fill();\n    }": "      ctx.fill();\n    }\n    this.size -= this.interval;",
      "readonly size": "size",
    });
    expect(card).toMatchObject({
      file: "DartBoard.ts",
      suspect: { source: "this.size -= this.interval;" },
    });
    expect(card.suspect.earlier).toEqual(["DartBoard.draw(ctx)"]);
    expect(card.message).not.toContain("DartsGame");
  });

  test("the values are those of the call on the card, though the check made more to find its hint", async () => {
    const [card] = await cards("darts", {
      "const distance = Math.hypot(x - centre, y - centre);":
        "const [dx, dy] = [x - centre, y - centre];\nconst distance = Math.sqrt((dx ^ 2) + (dy ^ 2));",
    });
    expect(card.called).toMatch(/board\.score\(210, 150\)$/);
    expect(card.suspect.saw).toEqual([
      { code: "dx", value: "60" },
      { code: "dy", value: "0" },
    ]);
  });

  test("where no line is found, the card says that it names only a function", async () => {
    const [card] = await cards("snake", { "this.snake.grow();": "this.snake.grow;" });
    expect(card.message).toMatch(/Look through SnakeGame\.step .* could not tell which line/);
  });

  test("food in column 0 is taken for no food", async () => {
    const [card] = await cards("snake", {
      "this.food !== null && isSameCell": "this.food?.x && isSameCell",
    });
    expect(card).toMatchObject({
      hint: expect.stringContaining("column 0"),
      suspect: { source: expect.stringContaining("this.food?.x") },
    });
  });

  test("a count that all games share gets no hint about where the food is", async () => {
    const found = await cards("snake", {
      "export class SnakeGame {": "let meals = 0;\nexport class SnakeGame {",
      "foodsEaten: this.foodsEaten": "foodsEaten: meals",
      "this.foodsEaten++;": "this.foodsEaten++;\nmeals += 1;",
    });
    expect(found[0]).toMatchObject({
      hint: undefined,
      suspect: { source: "let meals = 0;", remark: expect.stringContaining("only one of these") },
    });
  });

  test("new food that is not stored gets one card", async () => {
    const found = await cards("snake", { "this.food = randomFreeCell(": "randomFreeCell(" });
    expect(found.map(({ suspect }) => [suspect.sure, suspect.source])).toEqual([
      ["likely", "randomFreeCell(this.snake);"],
    ]);
  });

  test("two unrelated mistakes are not linked, and a hint that fits stays", async () => {
    const found = await cards("darts", {
      "distance <= this.radiusOf(INNER)": "distance < this.radiusOf(INNER)",
      "total += ": "total = ",
    });
    expect(found.map(({ file }) => file)).toEqual(["DartBoard.ts", "DartsGame.ts"]);
    expect(found.map(({ suspect }) => suspect.source)).toEqual([
      expect.stringContaining("INNER"),
      expect.stringContaining("total ="),
    ]);
    expect(found[0].hint).toBeDefined();
  });
});
