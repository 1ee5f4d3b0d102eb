// Marks, merges, resends, overrides and reruns in any order, through the real commands.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import fc from "fast-check";
import { inPackage } from "../../grader/node/paths";
import { MarkFiles } from "../../kit/class/marks/mark-files";
import { markedWork } from "../../kit/class/store/record-format";
import { zipOf } from "../support/archives";
import { mark, right, term, uploadIn, wordsOf } from "../support/class";
import { answer, bullseye, under } from "../support/kit";

const rubric = JSON.parse(fs.readFileSync(inPackage("spec/darts/rubric.json"), "utf8"));
const START = {
  "in/a_1_10_work.zip": zipOf(right),
  "in/b_2_20_work.zip": zipOf(right),
  "in/c_3_30_work.zip": zipOf(right),
  "in/d_4_40_work.zip": zipOf(right),
  "export.csv": "Student,ID,Section,Darts (1)\nPoints Possible,,,50\nA,1,,\nB,2,,\nC,3,,\nD,4,,\n",
  "rubric.json": JSON.stringify({
    ...rubric,
    byHand: { look: { title: "The look", criteria: { neat: { text: "Neat", points: 20 } } } },
  }),
};
const graded = term(START);
beforeAll(() => void graded.gradeClass("--gradebook", "export.csv", "--rubric", "rubric.json"));

/** A class, and an assistant's copy of its results. */
function newClass() {
  const folder = term(START);
  const { cwd, read, write, rows, grades, gradeClass } = folder;
  for (const place of ["out", "copy"])
    fs.cpSync(path.join(graded.cwd, "out"), path.join(cwd, place), { recursive: true });
  const marksIn = (place: string) => new MarkFiles(path.join(cwd, place), "darts");
  const made: string[] = [];
  let count = 0;
  const add = (place: string, student: string, kind: string, name: string, value: unknown) => {
    const files = marksIn(place);
    const entry = mark(kind, name, value, {
      student,
      by: `Sample marker of ${place}`,
      work: markedWork(JSON.parse(read(`${place}/results/${student}.json`))),
      replaces: files.marks.standing({ kind: kind as "done", name, student }).map(({ id }) => id),
      saw: files.marks.about(student).map(({ id }) => id),
    });
    files.append([entry]);
    made.push(entry.id);
  };
  const merge = () => bullseye(["mark", "out", "--merge", "copy"], { cwd }).stdout;
  const actions = {
    mark: (place: string, student: string, points: number) =>
      add(place, student, "criterion", "look/neat", points),
    deduct: (place: string, student: string) =>
      add(place, student, "decision", `d${++count}`, { adjust: -2, reason: "A sample" }),
    excuse: (place: string, student: string) =>
      add(place, student, "decision", "excuse", { excuse: true, reason: "A sample" }),
    confirm: (place: string, student: string) => add(place, student, "done", "done", true),
    override: (place: string, student: string, points: number) =>
      write(
        `${place}/overrides.csv`,
        `${read(`${place}/overrides.csv`)}${student},,${points + 1},,Row ${++count},,\n`,
      ),
    resend(_place: string, student: string, points: number) {
      const work = zipOf(
        under("", answer("darts", { replace: { "ARM = 6": `ARM = ${7 + (++count % 2)}` } })),
      );
      write(
        `in/s_${student}_${100 + count}_work.zip`,
        points % 3 === 0 ? work.subarray(0, 200) : work,
      );
      gradeClass();
    },
    rerun: () => void gradeClass(),
    merge: () => void merge(),
  };
  const outputs = () => ["out/grades.csv", "out/gradebook-filled.csv"].map(read);
  return { cwd, read, rows, grades, actions, merge, outputs, made, marksIn, gradeClass, write };
}

const step = fc.record({
  action: fc.constantFrom(
    ...([
      "mark",
      "mark",
      "mark",
      "mark",
      "deduct",
      "excuse",
      "confirm",
      "override",
      "resend",
      "rerun",
      "merge",
    ] as const),
  ),
  place: fc.constantFrom("out", "copy"),
  student: fc.constantFrom("1", "2", "3"),
  points: fc.nat(20),
});

test("all outputs agree, merging twice changes nothing, and no mark is lost", () => {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 10 }), (steps) => {
      const { cwd, read, rows, grades, actions, merge, outputs, made, marksIn, gradeClass } =
        newClass();
      for (const { action, place, student, points } of steps)
        actions[action](place, student, points);
      merge();
      const merged = outputs();
      expect(merge()).toMatch(/^Merged 0 new marks\.\n(?!Merged)/);
      expect(outputs()).toEqual(merged);
      gradeClass();
      expect(outputs()).toEqual(merged);
      expect(marksIn("out").entries.map(({ id }) => id)).toEqual(expect.arrayContaining(made));

      bullseye(["term", "out"], { cwd });
      for (const [id, { score, status, note }] of Object.entries(grades())) {
        const isHeld = note.includes("Not final");
        const isOut = score !== "" && !isHeld;
        outcomes.add(isHeld ? "held" : status);
        const cell = rows("out/gradebook-filled.csv").find(({ ID }) => ID === id)?.["Darts (1)"];
        const ofTerm = rows("term-results/term.csv").find((row) => row.id === id);
        const page = wordsOf(read(`out/feedback/${id}.html`));
        const excusedCell = status === "excused" && !isHeld ? "EX" : undefined;
        expect({
          cell,
          term: [ofTerm?.darts, ofTerm?.term_percent],
          page: /Final score: ([\d.]+)/.exec(page)?.[1],
          isUploaded: Object.keys(uploadIn(cwd)).some((name) => name.includes(`_${id}_`)),
        }).toEqual({
          cell: isOut ? String(Number(score) / 2) : excusedCell,
          term: [score || status, isOut ? score : ""],
          page: isOut ? score : undefined,
          isUploaded: isOut,
        });
      }
    }),
    {
      seed: 24,
      numRuns: 3,
      endOnFailure: true,
    },
  );
  expect([...outcomes].sort()).toEqual(["excused", "graded", "held", "unmarked"]);
});

test("rows of a copy's overrides are merged once or named, and none that was deleted comes back", () => {
  const { actions, merge, write, grades, gradeClass } = newClass();
  for (const student of ["1", "2", "3"]) actions.mark("out", student, 20);
  write("out/overrides.csv", "id,score,adjust,reason\n3,,-9,Since deleted\n");
  gradeClass();
  write("out/overrides.csv", "id,score,adjust,reason\n2,70,,Mine\n");
  write(
    "copy/overrides.csv",
    "id,score,adjust,reason\n1,,-4,New\n2,60,,Theirs\n3,,-9,Since deleted\n77,,1,A slip\n",
  );
  expect(merge()).toMatch(
    /Merged the row for 1.*\nNot merged: the row for 2.*\nNot merged: the row for 77/,
  );
  merge();
  expect(Object.values(grades()).map(({ score }) => score)).toEqual(["96", "70", "100", ""]);
});
