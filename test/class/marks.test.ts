import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { inPackage } from "../../grader/node/paths";
import { markedWork } from "../../kit/class/store/record-format";
import { MarkFiles } from "../../kit/class/marks/mark-files";
import { Marks } from "../../kit/grades/marks";
import { zipOf } from "../support/archives";
import { mark, marksFile, right, term, uploadIn } from "../support/class";
import { answer, bullseye, folderWith, under } from "../support/kit";

const of = (student: string, by = "Sample TA") => ({ student, by });

test("marks come to the same, in whatever order and however often they arrive", () => {
  const step = fc.record({
    name: fc.constantFrom("a", "b"),
    value: fc.option(fc.nat(3)),
    marker: fc.nat(2),
    hears: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), fc.infiniteStream(fc.nat()), (steps, chance) => {
      const copies = [new Marks(), new Marks(), new Marks()];
      const all: ReturnType<typeof mark>[] = [];
      for (const { name, value, marker, hears } of steps) {
        const copy = copies[marker];
        if (hears) all.forEach((entry) => copy.add(entry));
        const replaces = copy
          .standing({ kind: "criterion", name, student: "1" })
          .map(({ id }) => id);
        all.push(mark("criterion", name, value, { student: "1", replaces }));
        copy.add(all.at(-1)!);
      }
      for (const copy of copies) {
        const order = all
          .map((entry) => [chance.next().value, entry] as const)
          .sort((a, b) => a[0] - b[0]);
        order.forEach(([, entry]) => copy.add(entry));
      }
      const [first, ...others] = copies.map((copy) => [
        copy.current("criterion", "1"),
        copy.conflicts("1"),
      ]);
      expect(others).toEqual([first, first]);
      for (const entry of copies[0].current("criterion", "1"))
        expect(entry).toBe(all.findLast(({ name }) => name === entry.name));
    }),
    { seed: 17 },
  );
});

test("a line that was cut off costs nothing else, and a damaged or foreign one is named", () => {
  const [one, two] = [1, 2].map((value) => mark("criterion", `part/${value}`, value, of("1")));
  const folder = folderWith({
    "marks/cut.jsonl": marksFile("darts", one, two).slice(0, -9),
    "marks/damaged.jsonl": marksFile("darts", { kind: "criterion" }, one),
    "marks/snake.jsonl": marksFile("snake", two),
  });
  const files = new MarkFiles(folder, "darts");
  expect(files.entries).toEqual([one]);
  expect(files.troubles).toEqual([
    expect.stringContaining("damaged.jsonl, line 2 is damaged"),
    expect.stringContaining("holds marks of snake"),
  ]);
  files.append([one, two]);
  expect(new MarkFiles(folder, "darts").entries).toHaveLength(2);
  fs.writeFileSync(
    path.join(folder, "marks/new.jsonl"),
    '{"formatVersion":2,"assignment":"darts"}\n',
  );
  expect(() => files.refresh()).toThrow("written by a later Bullseye");
});

describe("a class that is marked by hand", () => {
  const rubric = JSON.parse(fs.readFileSync(inPackage("spec/darts/rubric.json"), "utf8"));
  const criteria = {
    neat: { text: "It is neat", points: 12 },
    bold: { text: "It is bold", points: 8 },
  };
  const broken = under(
    "",
    answer("darts", { replace: { "    return 0;": "    return 0 as string;" } }),
  );
  const { cwd, gradeClass, grades, write, read, rows, attention } = term({
    "in/a_1_51_work.zip": zipOf(right),
    "in/b_2_52_work.zip": zipOf(right),
    "in/c_3_53_work.zip": zipOf(broken),
    "export.csv": "Student,ID,Section,Darts (1)\nPoints Possible,,,100\nA,1,,\nB,2,,\nC,3,,\n",
    "rubric.json": JSON.stringify({ ...rubric, byHand: { look: { title: "The look", criteria } } }),
  });
  const run = (...args: string[]) => bullseye(["mark", "out", ...args], { cwd });
  const on = (student: string, by?: string) => ({
    ...of(student, by),
    work: markedWork(JSON.parse(read(`out/results/${student}.json`))),
  });
  const scores = () => Object.values(grades()).map(({ score }) => score);
  let comment: ReturnType<typeof mark>;
  beforeAll(() => void gradeClass("--gradebook", "export.csv"));

  test("has no scores until it is marked, and sends nothing", () => {
    expect(scores()).toEqual(["100", "100", "30"]);
    expect(gradeClass("--rubric", "rubric.json").stdout).toContain(
      "3 hand-ins have no score until marked",
    );
    expect(grades()[1]).toMatchObject({ score: "", status: "unmarked", auto_score: "100" });
    expect(rows("out/gradebook-filled.csv").map(({ Student }) => Student)).toEqual([
      "Points Possible",
    ]);
    expect(uploadIn(cwd)).toEqual({});
    const { stdout } = bullseye(["grade", "in/a_1_51_work.zip", "--rubric", "rubric.json"], {
      cwd,
    });
    expect(stdout).toMatch(/Score: 100\/100.*\nThis is the automatic part. It counts for 80 of/);
  });

  test("tells an earned zero from an unmarked part, and counts a comment's points once", () => {
    comment = mark("comment", "c", { text: "Why <this>?", points: -2 });
    write(
      "out/marks/a.jsonl",
      marksFile(
        "darts",
        comment,
        mark("criterion", "look/neat", 0, on("1")),
        mark("criterion", "look/bold", 0, on("1")),
        ...[3, 9].map((line) =>
          mark("use", `c Dart.ts:${line}`, { comment: "c", file: "Dart.ts", line }, on("1")),
        ),
        mark("criterion", "look/neat", 12, on("2")),
      ),
    );
    expect(run("--write").stdout).toContain("2 hand-ins have no score until marked");
    expect(grades()).toMatchObject({
      1: { score: "78", status: "graded", hand_look: "0", auto_score: "100", comment_points: "-2" },
      2: { score: "", status: "unmarked", hand_look: "unmarked" },
    });
    expect(rows("out/gradebook-filled.csv").map((row) => row["Darts (1)"])).toEqual(["100", "78"]);
    expect(read("out/feedback/1.html")).toMatch(
      /class="line code marked">.*<\/div><div class="card remark"><b>−2<\/b> Why &lt;this>/,
    );
    expect(read("out/feedback/2.html")).toContain("This is not a zero");
  });

  test("merges an assistant's copy once, with several decisions to a student, and names a conflict", () => {
    const lost = Number(grades()[3].deduction);
    write(
      "copy/marks/b.jsonl",
      marksFile(
        "darts",
        mark("comment", "c", { text: "Reworded", points: -5 }, { replaces: [comment.id] }),
        mark("criterion", "look/neat", 10, on("2", "Sample Second")),
        ...["2", "3"].map((id) => mark("criterion", "look/bold", 8, on(id))),
        mark("criterion", "look/neat", 12, on("3")),
        mark("decision", "waive", { waive: true, reason: "One slip" }, on("3")),
        mark("decision", "x", { adjust: -3, reason: "Told twice" }, on("3")),
      ),
    );
    expect(run("--merge", "copy").stdout).toContain("Merged 7 new marks");
    expect(run("--merge", "copy").stdout).toContain("Merged 0 new marks");
    const earned = Number(grades()[3].correctness) + Number(grades()[3].style);
    expect([lost > 0, ...scores().map(Number)]).toEqual([
      true,
      75,
      98,
      expect.closeTo(0.8 * earned + 20 - 3),
    ]);
    expect(grades()[3].note).toMatch(/waived: One slip.*took off 3: Told twice/);
    expect(attention()).toContain(
      "Sample Second and Sample TA marked look/neat (10 and 12) differently",
    );
    expect(rows("out/gradebook-filled.csv").map(({ ID }) => ID)).toEqual(["", "1", "3"]);
  });

  test("keeps its marks through a regrade, and flags those whose hand-in has changed", () => {
    write(
      "in/a_1_54_work.zip",
      zipOf(under("", answer("darts", { replace: { "ARM = 6": "ARM = 7" } }))),
    );
    const { stdout } = gradeClass("--seed", "5");
    expect(scores().slice(0, 2)).toEqual(["75", "98"]);
    expect(stdout.match(/\(\d\): The hand-in has changed since it was marked/g)).toEqual([
      expect.stringContaining("(1)"),
    ]);
  });

  test("can be marked where its rubric and late policy are not, and ignores an extension to before the due time", () => {
    write("late.json", '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }');
    gradeClass("--late", "late.json");
    for (const file of ["late.json", "rubric.json"]) fs.rmSync(path.join(cwd, file));
    write(
      "out/marks/c.jsonl",
      marksFile(
        "darts",
        mark("decision", "due", { due: "2025-10-12T09:00", reason: "A slip" }, on("2")),
      ),
    );
    expect(run("--write").stdout).toContain("(2): The extension is to before the due time");
    expect(scores().slice(0, 2)).toEqual(["75", "98"]);
  });

  test.each([
    [["mark", "in"], "in holds no results"],
    [["mark", "out", "--share", "4/3"], "--share must be like 2/3"],
    [["mark", "out", "--merge", "in"], "in holds no marks"],
  ])("%j is refused", (args, why) =>
    expect(bullseye(args, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(why),
    }),
  );
});
