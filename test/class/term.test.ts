import { describe, expect, test } from "@jest/globals";
import { markedWork } from "../../kit/class/store/record-format";
import type { AssignmentResults, Entry } from "../../kit/class/term/assignment-results";
import { termOf } from "../../kit/class/term/term";
import { zipOf } from "../support/archives";
import { mark, marksFile, right, term } from "../support/class";
import { answer, bullseye, course, under } from "../support/kit";

describe("joining", () => {
  const results = (name: string, entries: Entry[], isDue = true): AssignmentResults => ({
    name,
    title: name,
    folder: name,
    maxScore: 100,
    isDue: () => isDue,
    entries,
    notices: [],
  });

  test("goes by name where ids change, and never guesses between namesakes", () => {
    const twins = [70, 80].map((grade) => ({ name: "Sample Twin", grade }));
    const { rows, notices } = termOf(course, [
      results("snake", [{ name: "Ann Sámple", grade: 50 }, twins[0]]),
      results("darts", [{ id: "7", name: "Sample, Ann", grade: 94 }, ...twins]),
    ]);
    expect(rows.map(({ id, grades }) => [id, ...grades])).toEqual([
      ["7", 94, 50],
      ["", 70, "missing"],
      ["", 80, "missing"],
      ["", "missing", 70],
    ]);
    expect(rows[0]).toMatchObject({
      total: 70,
      behind: [expect.stringContaining("44 percentage points below")],
    });
    expect(notices.join()).toMatch(/leave out tower-defense.*several rows.*Sample Twin/);
  });

  test("joins a login to its number through a gradebook, and never two groups", () => {
    const { rows } = termOf(course, [
      results("darts", [
        { id: "7", aliases: ["ann"], name: "Sample, Ann", grade: 94 },
        { name: "C#", grade: 10 },
      ]),
      results("snake", [
        { id: "Ann", name: "Ann", grade: 90 },
        { name: "C++", grade: 20 },
      ]),
    ]);
    expect(Object.fromEntries(rows.map(({ name, grades }) => [name, grades]))).toEqual({
      "Sample, Ann": [94, 90],
      "C#": [10, "missing"],
      "C++": ["missing", 20],
    });
  });

  test("work that is not due is not missing", () => {
    const { rows } = termOf(course, [
      results("darts", [{ id: "1", name: "a", grade: 80 }]),
      results("snake", [], false),
    ]);
    expect(rows).toMatchObject([{ grades: [80, "not due"], soFar: 80, total: null, behind: [] }]);
  });

  test("refuses one assignment twice, and weights for only some", () => {
    expect(() => termOf(course, [results("darts", []), results("darts", [])])).toThrow(
      "same assignment",
    );
    const partly = { ...course, entries: course.entries.slice(0, 1) };
    expect(() => termOf(partly, [results("darts", []), results("snake", [])])).toThrow(
      "gives snake no weight",
    );
  });
});

test("term tells missing from unmarked from zero, counts the latest marks, and keeps an edited sheet", () => {
  const capstone = zipOf(under("", answer("tower-defense")));
  const { cwd, gradeClass, rows, write, read } = term({
    ...Object.fromEntries([1, 2, 3].map((id) => [`in/s_${id}_5${id}_work.zip`, zipOf(right)])),
    "in/=s<i>_4_54_work.zip": zipOf(right).subarray(0, 400),
    "last/s_1_61_work.zip": capstone,
    "last/s_2_62_work.zip": capstone,
    "export.csv":
      "Student,ID,Section,Darts (1)\nSample Absent,9,,\nSample Excused,10,,EX\nSample Extended,11,,\n",
    "out/overrides.csv": "id,due,reason\n11,2999-01-01T09:00,A sample\n",
  });
  gradeClass("--gradebook", "export.csv");
  bullseye(["class", "last", "--out", "capstone", "--jobs", "1"], { cwd });
  const on = (student: string) => ({
    student,
    work: markedWork(JSON.parse(read(`capstone/results/${student}.json`))),
  });
  write(
    "capstone/marks/a.jsonl",
    marksFile(
      "tower-defense",
      mark("criterion", "game/parts", 1, on("1")),
      mark("decision", "score", { score: 0, reason: "A sample" }, on("2")),
    ),
  );
  const join = () => bullseye(["term", "capstone", "out"], { cwd }).stdout;
  expect(join()).toContain("1 score here is newer than its grades.csv");
  expect(rows("term-results/term.csv").map((row) => Object.values(row).slice(0, 6).join())).toEqual(
    [
      "4,'=s<i>,no score,missing,0,",
      "1,s,100,unmarked,100,",
      "2,s,100,0,35.71,35.71",
      "3,s,100,missing,35.71,35.71",
      "9,Sample Absent,missing,missing,0,0",
      "10,Sample Excused,excused,missing,0,0",
      "11,Sample Extended,not due,missing,0,",
    ],
  );
  expect(read("term-results/term.html")).toContain('href="../capstone/feedback/1.html"');
  expect(read("term-results/term.html")).not.toContain("s<i>");
  write("term-results/term.csv", "mine");
  expect(join()).toContain("term.csv had been edited");
  expect(read("term-results/term.edited-1.csv")).toBe("mine");
});
