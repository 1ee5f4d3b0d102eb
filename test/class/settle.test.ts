// The pure part: from the facts to one grade.
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { DateTime } from "luxon";
import { doubtsAbout } from "../../kit/grades/doubts";
import type { Facts, Timing } from "../../kit/grades/facts";
import { isFinal, scoreToSend } from "../../kit/grades/grade";
import { partMarks } from "../../kit/grades/hand-score";
import { Marks } from "../../kit/grades/marks";
import type { Entry, Remark } from "../../kit/grades/marks";
import { followed } from "../../kit/grades/places";
import { settle } from "../../kit/grades/settle";
import { Sum } from "../../kit/pages/class/sum";
import { markupOf } from "../../grader/report";
import { gradesOf } from "../../kit/lms/gradescope/grades";
import { gradescopeResults } from "../../kit/lms/gradescope/results";
import { mark } from "../support/class";
import { gradeEdit } from "../support/kit";

const zone = "America/New_York";
const terms = { zone, graceMinutes: 15, percentPerDay: 10, capPercent: 50, lateMarkDays: 1 };
const policy = { ...terms, due: DateTime.fromISO("2026-12-18T23:59", { zone }) };
const full: Facts = { maxScore: 100, work: { status: "graded", score: 100 }, policy };
const PARTS = { look: { title: "The look", criteria: { neat: { text: "Neat", points: 25 } } } };

function handOf(entries: Entry[], parts = {}) {
  const marks = new Marks();
  entries.forEach((entry) => marks.add(entry));
  return {
    parts: partMarks(parts, marks, "1"),
    remarks: marks.remarksOf("1"),
    doubts: doubtsAbout(marks, "1", "now"),
  };
}

const by = (marker: string, more: object = {}) => ({
  student: "1",
  work: "now",
  by: marker,
  ...more,
});
const comment = (name: string, text: string, points: number, more: object) => [
  mark("comment", name, { text, points }),
  mark("use", name, { comment: name }, more),
];

test("the figures on a student's page add up to their score, whatever goes into it", () => {
  const hundredths = (least: number, most: number) =>
    fc.integer({ min: least * 100, max: most * 100 }).map((each) => each / 100);
  const given = fc.record({
    score: hundredths(0, 100),
    neat: hundredths(0, 30),
    comments: fc.array(hundredths(-60, 5), { maxLength: 3 }),
    adjustments: fc.array(hundredths(-60, 5), { maxLength: 2 }),
    day: fc.integer({ min: 17, max: 28 }),
  });
  fc.assert(
    fc.property(given, ({ score, neat, comments, adjustments, day }) => {
      const entries = comments.flatMap((points, index) =>
        comment(`c${index}`, `Sample ${index}`, points, by("A")),
      );
      const grade = settle({
        ...full,
        work: { status: "graded", score },
        hand: handOf([mark("criterion", "look/neat", neat, by("A")), ...entries], PARTS),
        overrides: adjustments.map((adjust, index) => ({ adjust, reason: `Sample ${index}` })),
        timing: { time: `2026-12-${day}T12:00` },
      });
      const page = markupOf(Sum({ grade }));
      const cents = [...page.matchAll(/<td>([+−]?[\d.]+)<\/td><\/tr>/g)].map(([, figure]) =>
        Math.round(100 * Number(figure.replace("−", "-"))),
      );
      expect(cents.reduce((a, b) => a + b) / 100).toBe(grade.score);
      expect(cents[0]).toBeCloseTo(75 * score, -0.1);
      expect(grade.score).toBeGreaterThanOrEqual(0);
    }),
    { seed: 24, numRuns: 300 },
  );
});

test("a half is rounded as a person rounds it", () => {
  const work = { status: "graded", score: 92.25 } as const;
  expect(settle({ ...full, work, timing: { isLate: true } }).steps.at(-1)?.points).toBe(-9.23);
});

describe("lateness", () => {
  const usual = { due: "2026-12-19T04:59", usualDue: "2026-12-19T04:59" };
  test.each<[string, Timing, number, string?]>([
    [
      "on time for the LMS, on a clock 5 hours ahead",
      { time: "2026-12-19T03:59", isLate: false, hasDueDate: true },
      100,
    ],
    [
      "the same, where the LMS may have no due date",
      { time: "2026-12-19T03:59", isLate: false },
      100,
      "zone-assumed",
    ],
    [
      "days late, where it has none",
      { time: "2026-12-21T12:00", isLate: false },
      70,
      "not-late-there",
    ],
    [
      "an hour late, on a clock 3 hours behind",
      { time: "2026-12-18T22:00", isLate: true, lateBy: [61, 62] },
      90,
    ],
    [
      "22 hours late, on a clock 5 hours ahead",
      { time: "2026-12-20T03:00", isLate: true, lateBy: [1321, 1322] },
      90,
    ],
    [
      "the same, with the due date on that clock",
      { time: "2026-12-20T03:00", isLate: true, ...usual },
      90,
    ],
    ["late in another language, on a clock behind", { time: "2026-12-18T22:00", isLate: true }, 90],
    [
      "five minutes late",
      { time: "2026-12-19T00:04", isLate: true, lateBy: [5, 6] },
      100,
      "within-grace",
    ],
    [
      "late for the LMS, whose due date is days earlier",
      { time: "2026-12-17T12:00", isLate: true, lateBy: [2880, 2940] },
      100,
      "later-due-date",
    ],
    [
      "after an earlier due date of their own",
      {
        time: "2026-12-17T12:00",
        isLate: true,
        due: "2026-12-16T23:59",
        usualDue: "2026-12-18T23:59",
      },
      90,
    ],
  ])("%s", (...[, timing, score, why]) => {
    expect(settle({ ...full, timing })).toMatchObject({
      score,
      notes: why ? [{ kind: "lateness", why }] : [],
    });
  });

  test("in Gradescope is each member's own, and the parts that it marks by hand are left to it", async () => {
    const result = await gradeEdit("darts");
    const metadata = {
      created_at: "2026-12-20T12:00:00-05:00",
      assignment: { due_date: "2026-12-18T23:59:00-05:00" },
      users: [
        { name: "Sample Ana" },
        { name: "Sample Bo", assignment: { due_date: "2026-12-23T23:59:00-05:00" } },
      ],
    };
    expect(gradescopeResults(result, gradesOf(result, {}, metadata, terms))).toMatchObject({
      score: 100,
      output: expect.stringContaining("Sample Ana: 80. Handed in 20 Dec"),
    });
    expect(gradesOf(result, PARTS, metadata, terms).map(({ grade }) => grade.score)).toEqual([
      75, 60,
    ]);
  });
});

describe("two markers who do not know of each other", () => {
  const graded = (...entries: Entry[][]) => settle({ ...full, hand: handOf(entries.flat()) });

  test("take the same points off once, where their words are the same", () => {
    const grade = graded(
      comment("a", "No header.", -2, by("A")),
      comment("b", "no  header", -2, by("B")),
    );
    expect([grade.score, isFinal(grade)]).toEqual([98, true]);
    const overrides = ["Copied a line", "copied a line."].map((reason) => ({ adjust: -5, reason }));
    expect(settle({ ...full, overrides }).score).toBe(95);
  });

  test("are in conflict where only the points are the same, until one has seen the other's", () => {
    const first = comment("a", "No header", -2, by("A"));
    expect(graded(first, comment("b", "Lacks its header", -2, by("B"))).doubt).toBe("conflict");
    expect(
      graded(first, comment("b", "Untidy", -2, by("B", { saw: [first[1].id] }))),
    ).toMatchObject({ score: 96, doubt: undefined });
    expect(graded(first, comment("b", "Untidy", -3, by("B"))).doubt).toBeUndefined();
  });

  test("a confirmation covers only the marks that were on the page, and an excusal needs none", () => {
    const old = comment("a", "No header", -2, by("A", { work: "before" }));
    const confirming = (saw: string[]) => [mark("done", "done", true, by("B", { saw }))];
    expect(graded(old, confirming([])).doubt).toBe("changed-work");
    expect(graded(old, confirming([old[1].id])).doubt).toBeUndefined();
    const excused = settle({
      ...full,
      hand: handOf(old),
      overrides: [{ excuse: true, reason: "A sample" }],
    });
    expect([excused.status, isFinal(excused)]).toEqual(["excused", true]);
  });
});

describe("a comment through a resend", () => {
  const before = [
    { name: "A.ts", text: "function a() {\n  return 1;\n}\nfunction b() {\n  return 2;\n}\n" },
    { name: "review.md", text: "# Mine\n\nIt is *very* simple. It is fast.\n" },
  ];
  const after = (place: Partial<Remark>, files: Record<string, string>) => {
    const now = Object.entries(files).map(([name, text]) => ({ name, text }));
    const { file, line, quote, isGone } = followed(place as Remark, now, before);
    return isGone ? `gone: ${quote}` : `${file}:${line}`;
  };
  const onTwo = { file: "A.ts", line: 5 };
  const onWords = { file: "review.md", line: 3, quote: "very simple" };

  test.each<[string, Partial<Remark>, Record<string, string>, string]>([
    [
      "lines are added and indented",
      onTwo,
      { "A.ts": `// One\n// Two\n${before[0].text.replaceAll("  ", "\t")}` },
      "A.ts:7",
    ],
    [
      "its code moves to another file",
      onTwo,
      { "A.ts": "", "B.ts": "function b() {\n  return 2;\n}" },
      "B.ts:2",
    ],
    ["its code is changed", onTwo, { "A.ts": before[0].text.replace("2", "3") }, "gone: return 2;"],
    [
      "its paragraph is rewritten around the words",
      onWords,
      { "review.md": "# Mine\n\nNew.\n\nI find it very\nsimple indeed." },
      "review.md:5",
    ],
    ["its words go", onWords, { "review.md": "# Mine\n\nIt is fast.\n" }, "gone: very simple"],
  ])("when %s", (_case, place, files, expected) => expect(after(place, files)).toBe(expected));
});

describe("with an API's facts", () => {
  test("its true times are never taken for another zone", () => {
    // The LMS's due time is two hours after the policy's, and the hand-in came after both.
    const due = "2026-12-19T06:59:00Z";
    const timing = {
      time: "2026-12-19T07:30:00.000Z",
      due,
      usualDue: due,
      isLate: true,
      hasDueDate: true,
    };
    const [, late] = settle({ ...full, timing }).steps;
    expect(late.kind === "late" && late.handedIn?.toFormat("HH:mm")).toBe("02:30");
  });

  test.each([
    [{ percent: 20 }, 80],
    [{ percent: 60, floorPercent: 50 }, 50],
    [{ percent: 300 }, 0],
    [{}, 100],
  ])("the LMS's own deduction %j shows here, and is not in what we send", (deduction, score) => {
    const grade = settle({ ...full, policy: undefined, lms: { system: "Canvas", deduction } });
    expect([grade.score, scoreToSend(grade)]).toEqual([score, 100]);
  });
});
