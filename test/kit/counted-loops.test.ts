import { expect, test } from "@jest/globals";
import { COUNT_ROUND, withCountedLoops } from "../../kit/game-host/page/counted-loops";

test.each([
  ["let n = 0; while (n < 3) n++; return n;", 3],
  ["let n = 0; do n++; while (n < 2); return n;", 2],
  ["let n = 0; for (; n < 4; n++); return n;", 4],
  ["let text = ''; for (const key in { a: 1 })\n  text += key\nreturn text;", 1],
  ["let n = 0; for (const a of [1, 2]) for (const b of [3, 4]) n += a * b; return n;", 6],
  ["let n = 0; rows: while (n < 2) { n++; for (;;) continue rows; } return n;", 4],
  ["let n = 0; if (n) while (n) n--; else n = '🎯 while (true) {}'; return n;", 0],
])("each round of %j is counted, and it means what it did", (code, rounds) => {
  let counted = 0;
  const changed = withCountedLoops(code);
  expect(new Function(COUNT_ROUND, changed)(() => counted++)).toBe(new Function(code)());
  expect([counted, changed.split("\n").length]).toEqual([rounds, code.split("\n").length]);
});

test("what is no JavaScript is left for the browser to refuse", () => {
  expect(withCountedLoops("while (")).toBe("while (");
});
