// Mistakes that no small edit undoes: a statement that is missing or misplaced, shared state, and misread pieces of the language.
import { expect, test } from "@jest/globals";
import ts from "typescript";
import { spliced } from "../../grader/edits/small-edit";
import { mapCode } from "../../grader/explain/reading/map-code";
import { budgetFor } from "../../grader/explain/running/budget";
import { LIMITS } from "../../grader/limits";
import { gradeByTests } from "../support/own-course";

const MARK = "//!";
const markedLine = (code) => code.split("\n").findIndex((line) => line.includes(MARK)) + 1;

/** Each has the kind of its repair, code in which the line to blame is marked, a call, and the right result. */
const MISTAKES = {
  "a count that is not started again": [
    "step",
    `function f(rows) {
    const sums = [];
    let sum = 0;
    for (const row of rows) {
      for (const n of row) sum += n; //!
      sums.push(sum);
    }
    return sums;
  }`,
    "f([[1], [2]])",
    [1, 2],
  ],
  "the last word is left over": [
    "step",
    `function f(text) {
    const words = [];
    let word = "";
    for (const letter of text) {
      if (letter === " ") { words.push(word); word = ""; }
      else word += letter;
    }
    return words; //!
  }`,
    'f("a b")',
    ["a", "b"],
  ],
  "no else": [
    "step",
    `function f(list) {
    const all = [];
    for (const n of list) {
      if (n < 0) {
        all.push(0); //!
      }
    }
    return all;
  }`,
    "f([-1, 5])",
    [0, 5],
  ],
  "a canvas that stays moved": [
    "step",
    `function f(ctx) {
    ctx.translate();
    ctx.fill(); //!
  }`,
    "{ let x = 0, old; f({ save: () => (old = x), translate: () => x++, fill() {}, restore: () => (x = old) }); x }",
    0,
  ],
  "a method that nothing calls": [
    "step",
    `class Bell { ring() { this.rung = true; } heard() { return this.rung; } }
  function f() {
    const bell = new Bell();
    return bell.heard(); //!
  }`,
    "f()",
    true,
  ],
  "a count that never changes": [
    "step",
    `class Door {
    visits = 0;
    open() {
      this.isOpen = true; //!
    }
    getVisits() { return this.visits; }
  }`,
    "{ const door = new Door(); door.open(); door.getVisits() }",
    1,
  ],
  "a statement inside the loop that belongs after it": [
    "moved",
    `function f(list) {
    let text = "";
    for (const item of list) {
      text += item;
      text += "."; //!
    }
    return text;
  }`,
    'f(["a", "b"])',
    "ab.",
  ],
  "a change before the check that refuses it": [
    "early",
    `function f(shelf, count) {
    shelf.left -= count; //!
    if (shelf.left < 0) return false;
    return true;
  }`,
    "{ const shelf = { left: 1 }; [f(shelf, 2), shelf.left] }",
    [false, 1],
  ],
  "a value that is read too soon": [
    "early",
    `function f(stack) {
    const shown = stack.join(); //!
    const top = stack.pop();
    return [top, shown];
  }`,
    "f([1, 2])",
    [2, "1"],
  ],
  "a memory that is made anew by each call": [
    "early",
    `function f() {
    return () => {
      let calls = 0; //!
      return ++calls;
    };
  }`,
    "{ const next = f(); next(); next() }",
    2,
  ],
  "a loop that goes the wrong way": [
    "order",
    `function f(list) {
    let text = "";
    for (let i = 0; i < list.length; i++) { //!
      text += list[i];
    }
    return text;
  }`,
    'f("abc")',
    "cba",
  ],
  "a list that all objects share": [
    "shared",
    `const NONE = [];
  class Bag {
    items = NONE; //!
    add(item) { return this.items.push(item); }
  }`,
    "[new Bag().add(1), new Bag().add(1)]",
    [1, 1],
  ],
  "a static field": [
    "shared",
    `class Bag {
    static count = 0; //!
    add() { return ++Bag.count; }
  }`,
    "[new Bag().add(), new Bag().add()]",
    [1, 1],
  ],
  "a result that is not stored": [
    "missing",
    `function twice(n) { return 2 * n; }
  function f(n) {
    twice(n); //!
    return n;
  }`,
    "f(2)",
    4,
  ],
  "two entries of a table": [
    "entries",
    `const STEPS = {
    up: 1, //!
    down: -1,
  };`,
    "STEPS",
    { up: -1, down: 1 },
  ],
  "no case for an empty list": [
    "empty",
    `function f(list) {
    return list[0].length; //!
  }`,
    "f([])",
    0,
  ],
  "a method that goes on after the end": [
    "step",
    `class Race {
    state = "on";
    laps = 0;
    end() { this.state = "over"; }
    lap() { this.laps++; } //!
  }`,
    "{ const race = new Race(); race.lap(); race.end(); race.lap(); race.laps }",
    1,
  ],
  "a diameter, for a radius": ["scale", "const f = (size) => Math.pow(size, 2); //!", "f(6)", 9],
  "a template in plain quotes": ["missing", 'const f = (n) => "${n}!"; //!', "f(1)", "1!"],
  "in, for includes": ["missing", "const f = (list) => 7 in list; //!", "f([7])", true],
  "includes, for an equal object": [
    "missing",
    "const f = (list, it) => list.includes(it); //!",
    "f([{}], {})",
    true,
  ],
  "a list, for its items": ["missing", "const f = (list) => Math.max(list); //!", "f([1, 2])", 2],
  "reduce without a start": [
    "missing",
    "const f = (list) => list.reduce((a, b) => a + b); //!",
    "f([])",
    0,
  ],
  "a dot, for brackets": [
    "missing",
    "const f = (thing, key) => thing.key; //!",
    'f({ a: 1 }, "a")',
    1,
  ],
};

test.each(Object.entries(MISTAKES))(
  "%s has a repair at its line",
  (_name, [kind, source, call, right]) => {
    const compilerOptions = {
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
      alwaysStrict: true,
      removeComments: true,
      useDefineForClassFields: false,
    };
    const { outputText, sourceMapText: map } = ts.transpileModule(source, { compilerOptions });
    const works = (code) => {
      try {
        return JSON.stringify((0, eval)(`${code}\n;${call}`)) === JSON.stringify(right);
      } catch {
        return false;
      }
    };
    const lines = mapCode({ modules: [{ name: "a.js", code: outputText, map }], files: ["a.js"] })
      .repairs.filter(
        (repair) => repair.kind === kind && works(spliced(outputText, repair.splices)),
      )
      .map(({ line }) => line);
    expect(works(outputText)).toBe(false);
    expect(lines).toContain(markedLine(source));
  },
);

async function firstCard(code, claims) {
  const tests = claims.map((claim, index) => `test("t${index}", () => { ${claim} });`);
  const spec = { "a.test.ts": ['import * as a from "./answer";', ...tests].join("\n") };
  const { checks } = await gradeByTests(code, spec, { explained: true });
  return checks.find(({ status, follows }) => status === "failed" && !follows);
}

test("a card says that a step is missing, and does not say which", async () => {
  const code = `export function rowSums(rows: number[][]) {
  const sums = [];
  let sum = 0;
  for (const row of rows) {
    for (const n of row) sum += n; //!
    sums.push(sum);
  }
  return sums;
}`;
  const card = await firstCard(code, [
    "expect(a.rowSums([[1, 2]])).toEqual([3]);",
    "expect(a.rowSums([[1, 2], [4]])).toEqual([3, 4]);",
  ]);
  expect(card.line).toBe(markedLine(code));
  expect(card.message).toContain("A step seems to be missing");
  expect(card.message).not.toContain("sum = 0");
});

test("a line is not called likely if it may only make up for a value from further up", async () => {
  const code = `export function total(price: number, discount: number) {
  const change = Math.abs(discount);



  return price + change;
}`;
  const claims = [
    [9, 0, 9],
    [9, 2, 7],
    [5, 1, 4],
  ].map(([price, discount, total]) => `expect(a.total(${price}, ${discount})).toBe(${total});`);
  expect(await firstCard(code, claims)).toMatchObject({ line: 6, suspect: { sure: "possible" } });
  const near = await firstCard(code.replace(/\n+/g, "\n"), claims);
  expect(near).toMatchObject({ line: 3, suspect: { sure: "likely" } });
});

test("the search's fuel grows with the answer and its checks, up to the limit", () => {
  const fuel = (characters, tests) =>
    budgetFor({
      translation: { modules: [{ code: "x".repeat(characters), map: "{}" }] },
      subjects: Array(tests).fill({ testFile: "a.test.ts" }),
    });
  expect(fuel(200, 6)).toBeLessThan(LIMITS.explainingFuel / 5);
  expect(fuel(200, 6)).toBeLessThan(Math.min(fuel(2000, 6), fuel(200, 30)));
  expect(fuel(200, 3000)).toBe(LIMITS.explainingFuel);
});

test("a NaN that is made on purpose is not remarked on", async () => {
  const code = `export function isWhole(text: string) {
  const value = parseInt(text); //!
  return Number.isInteger(value);
}`;
  const card = await firstCard(code, [
    'expect(a.isWhole("2")).toBe(true);',
    'expect([a.isWhole("x"), a.isWhole("2.5")]).toEqual([false, false]);',
  ]);
  expect([card.line, card.suspect.remark]).toEqual([markedLine(code), undefined]);
});
