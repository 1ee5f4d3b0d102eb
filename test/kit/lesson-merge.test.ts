import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseNotebook } from "../../grader/base";
import { cellMarks, mergeLesson, notebookText } from "../../kit/workspace/lesson-merge";
import { notebook, saved, sourcesIn } from "../support/notebooks";

function merged(given: string, copy: string, lesson: string): string {
  const [old, mine, theirs] = [given, copy, lesson].map((text) => parseNotebook(text)!);
  return notebookText(mergeLesson(cellMarks(old, String), mine, theirs, String).notebook);
}

const cells = (written: string) => notebook(...written.split(", "));

test.each([
  [
    "own cells stay under the cell they followed",
    "x: top, 1: a, y: mine, 2: b, 3: c",
    "1: A, 4: new, 2: b, 3: c",
    "top A mine new b c",
  ],
  [
    "an edited cell that the course left is kept",
    "1: a, 2: mine, 3: c",
    "1: A, 2: b, 3: c",
    "A mine c",
  ],
  [
    "a cell that both changed is there twice",
    "1: a, 2: mine, 3: c",
    "1: a, 2: B, 3: c",
    "a B NOTE mine c",
  ],
  ["a deleted cell stays deleted, unless it is mended", "1: a", "1: a, 2: b, 3: C", "a C"],
  [
    "a dropped cell goes, unless it was edited",
    "1: a, 2: b, y: own, 3: mine",
    "1: a",
    "a own mine",
  ],
  [
    "renumbered ids confuse nothing",
    "1: a, 2: mine, 3: c",
    "1: new, 2: a, 3: b, 4: c",
    "new a mine c",
  ],
  ["the lesson's new order is taken", "1: a, y: own, 2: b, 3: c", "3: c, 2: b, 1: a", "c b a own"],
  ["a student's duplicate is their own", "1: a, y: a, 2: b, 3: c", "1: A, 2: b, 3: c", "A a b c"],
])("%s", (_claim, copy, lesson, expected) => {
  const result = merged(cells("1: a, 2: b, 3: c"), saved(cells(copy)), cells(lesson));
  expect(sourcesIn(result).join(" ")).toBe(expected);
});

test("a lesson without ids is merged by its text, and outputs of unchanged cells stay", () => {
  const result = merged(cells("a, b, c"), saved(cells("a, mine, c")), cells("a, b, C"));
  expect(sourcesIn(result)).toEqual(["a", "mine", "C"]);
  expect(parseNotebook(result)!.cells.map((cell) => cell.execution_count)).toEqual([1, 2, null]);
});

test("whatever both sides did, all that either wrote is there, ids are unique, and a repeat changes nothing", () => {
  const version = (author: string) =>
    fc
      .uniqueArray(fc.tuple(fc.nat(7), fc.nat(6)), { selector: ([id]) => id, maxLength: 7 })
      .map((pairs) => pairs.map(([id, text]) => `${id}: ${text < 4 ? `old${text}` : author + id}`));
  const given = cells("0: old0, 1: old1, 2: old2, 3: old3");
  fc.assert(
    fc.property(version("student"), version("course"), (mine, theirs) => {
      const lesson = notebook(...theirs);
      const result = merged(given, notebook(...mine), lesson);
      const written = [...mine, ...theirs].flatMap(
        (cell) => cell.match(/(student|course)\d/)?.[0] ?? [],
      );
      expect(sourcesIn(result)).toEqual(expect.arrayContaining(written));
      const ids = parseNotebook(result)!.cells.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      const again = sourcesIn(merged(lesson, result, lesson));
      expect(again.toSorted()).toEqual(sourcesIn(result).toSorted());
    }),
    { seed: 1, numRuns: 300 },
  );
});
