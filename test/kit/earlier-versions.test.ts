import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { withTyped } from "../../kit/workspace/typed-text";
import {
  historyIn,
  historyText,
  isWorthKeeping,
  VERSION_LIMITS,
  withVersion,
} from "../../kit/workspace/versions";
import type { History } from "../../kit/workspace/versions";
import { notebook, sourcesIn } from "../support/notebooks";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const historyOf = (path: string, versions: [time: number, text: string][]) =>
  versions.reduce<History>((history, [time, text]) => withVersion(history, { time, text }), {
    path,
    versions: [],
  });

test("any texts are stored exactly", () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom("\n", "\r", "a", "é", '"', "😀") }));
  fc.assert(
    fc.property(texts, (all) => {
      const history = { path: "a.ts", versions: all.map((text, time) => ({ time, text })) };
      expect(historyIn(historyText(history))).toEqual(history);
    }),
  );
  expect(historyIn('{"formatVersion":1,"pa')).toBeUndefined();
});

test("typing keeps a version each minute, and a deletion keeps one at once", () => {
  const text = "one\ntwo\nthree\nfour\na long line that stays where it is\n";
  expect(isWorthKeeping(text, `${text}five`, 2000)).toBe(false);
  expect(isWorthKeeping(text, `${text}five`, MINUTE)).toBe(true);
  expect(isWorthKeeping(text, text.replace("one\ntwo\nthree\n", ""), 2000)).toBe(true);
});

test("a week of work keeps to the limit, and still has each day and the last minutes", () => {
  const times = [0, 1, 2, 3, 4, 5, 6].flatMap((day) =>
    Array.from({ length: 60 }, (_, minute) => day * DAY + minute * MINUTE),
  );
  const { versions } = historyOf(
    "a.ts",
    times.map((time) => [time, `at ${time}`]),
  );
  const kept = versions.map(({ time }) => time);
  expect(kept).toHaveLength(VERSION_LIMITS.count);
  expect(new Set(kept.map((time) => Math.floor(time / DAY))).size).toBe(7);
  expect(kept.slice(-5)).toEqual(times.slice(-5));
});

test("large versions keep to the size, the newest stays, and one that is too large spoils none", () => {
  const large = (letter: string, share: number) =>
    letter.repeat(share * VERSION_LIMITS.bytesForOne);
  const history = historyOf("a.xml", [
    [1, large("a", 0.4)],
    [2, large("b", 0.4)],
    [3, large("c", 0.4)],
    [4, large("d", 1.1)],
  ]);
  expect(history.versions.map(({ time }) => time)).toEqual([1, 3]);
});

test("a lesson's version has its cells and no outputs, and running it makes no new one", () => {
  const lesson = notebook("1: mine");
  const run = lesson.replace('"outputs":[]', '"outputs":[{"text":"PRINTED"}]');
  const { versions } = historyOf("1.ipynb", [
    [1, lesson],
    [2, run],
  ]);
  expect(versions.map(({ text }) => sourcesIn(text))).toEqual([["mine"]]);
  expect(versions[0].text).not.toContain("PRINTED");
});

test("recovered typing keeps a file's line endings, and the pictures of a lesson that has no ids", () => {
  expect(withTyped("a\r\n", "a\nb\n")).toBe("a\r\nb\r\n");
  const attachments = { "a.png": { "image/png": "AAAA" } };
  const cells = [{ cell_type: "markdown", source: "![](attachment:a.png)", attachments }];
  const typed = [
    { id: "x", type: "markdown", source: "![](attachment:a.png) my note" },
    { id: "y", type: "code", source: "new" },
  ];
  expect(JSON.parse(withTyped(JSON.stringify({ cells }), typed)).cells).toMatchObject([
    { source: typed[0].source, attachments },
    { cell_type: "code", source: "new", outputs: [] },
  ]);
});
