import { expect, test } from "@jest/globals";
import { programFor } from "../../grader/compile/program";
import { reachableSources } from "../../grader/compile/sources";
import { typeCheck } from "../../grader/compile/type-check";
import { loadAssignment } from "../../grader/course/assignment";
import { course } from "../support/kit";

test.each([
  [
    "const steps = { up: 1 }; export const step = (way: string) => steps[way];",
    /^This could be any string, and the table has entries for only a few\./,
  ],
  [
    "export const angle = (sprite: { angle: number }) => sprite.angle(90);",
    /^This is a value and not a function/,
  ],
  [
    "export const cells = (cell: Date): Date[] => cell;",
    /which lacks length, .* put it in \[ \]\.$/,
  ],
  [
    "export const size = (text: string | null) => parseFloat(text);",
    /Test first, with an if, that it is not null\.$/,
  ],
  ["export const size = (text: string | null) => text.length;", /^"text" may be null here/],
  [
    "export const isFar = (place: Date) => place > 3;",
    /^">" cannot be used between a Date and a number\./,
  ],
])("%s is explained in a beginner's words", (text, words) => {
  const files = [{ name: "Dart.ts", text }];
  const sources = reachableSources({
    assignment: loadAssignment(course, "darts"),
    files,
    notes: [],
  });
  const errors = typeCheck(programFor(course.folder, sources), sources, []);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(words)]);
});

test("an error calls a file in a folder by its own name", () => {
  const files = [
    { name: "Dart.ts", text: 'import * as sums from "./my parts/größe";\nsums.missing();' },
    { name: "my parts/größe.ts", text: "export const one = 1;" },
  ];
  const assignment = loadAssignment(course, "darts");
  const sources = reachableSources({ assignment, files, notes: [] });
  const [{ original }] = typeCheck(programFor(course.folder, sources), sources, []);
  expect(original).toContain('import("my parts/größe")');
});
