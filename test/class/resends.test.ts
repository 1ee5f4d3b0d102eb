// A second attempt, and what the LMS itself knows of a student.
import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { zipOf } from "../support/archives";
import { right, sample, term, uploadIn, wordsOf } from "../support/class";
import { answer, bullseye, filesOf, under } from "../support/kit";

const LATE =
  '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10, "graceMinutes": 15 }';
const stub = zipOf(under("", filesOf("starter", "darts")));

test("of Brightspace's attempts, only one with something new to grade counts, or is late", () => {
  const at = (id: number, time: string) => `in/${id}-88 - Sample ${id} - Oct ${time}`;
  const { gradeClass, grades } = term({
    [`${at(1, "9, 2026 900 PM")}/work.zip`]: zipOf(right),
    [`${at(1, "12, 2026 905 PM")}/notes.pdf`]: "%PDF-1.4",
    [`${at(2, "9, 2026 900 PM")}/work.zip`]: zipOf(right),
    [`${at(2, "14, 2026 900 PM")}/again.zip`]: zipOf(right),
    [`${at(3, "9, 2026 900 PM")}/work.zip`]: zipOf(sample),
    [`${at(3, "10, 2026 900 PM")}/work.zip`]: zipOf(right),
    [`${at(3, "14, 2026 900 PM")}/work.zip`]: zipOf(right).subarray(0, 300),
    "late.json": LATE,
  });
  const { stdout } = gradeClass("--late", "late.json");
  expect(Object.values(grades()).map(({ score }) => score)).toEqual(["100", "100", "90"]);
  expect(stdout).toMatch(/Sample 2 \(2\): The latest attempt is late, but holds nothing new/);
  expect(stdout).toMatch(/Sample 3 \(3\): Skipped: the attempt of 2026-10-14 21:00/);
});

describe("a Canvas class", () => {
  const exported = (...cells: string[]) =>
    `Student,ID,Section,Darts (1)\nPoints Possible,,,50\n${["Ana", "Bo", "Cy", "Di", "Ed", "Flo"].map((name, index) => `Sample ${name},${index + 1},,${cells[index] ?? ""}`).join("\n")}\n"Student, Test",9,,\n`;
  const { cwd, gradeClass, grades, write, remove, read, rows, has } = term({
    "in/sampleana_1_51_work.zip": zipOf(right),
    "in/samplebo_2_52_work.zip": zipOf(right),
    "in/samplecy_3_53_work.zip": zipOf(right),
    "in/sampledi_4_54_work.zip": stub,
    "in/studenttest_9_59_work.zip": stub,
    "export.csv": exported("", "", "", "EX", "42.50", "0.00"),
    "late.json": LATE,
  });
  const sent = () =>
    Object.fromEntries(
      rows("out/gradebook-filled.csv")
        .slice(1)
        .map((row) => [row.ID, row["Darts (1)"]]),
    );
  const inTerm = () => {
    bullseye(["term", "out"], { cwd });
    return rows("term-results/term.csv").map(({ darts }) => darts);
  };

  test("an excusal and a typed grade hold everywhere, and the test student is nowhere", () => {
    gradeClass("--gradebook", "export.csv", "--late", "late.json");
    expect(grades()).toMatchObject({ 4: { score: "", status: "excused" }, 5: { score: "85" } });
    expect(wordsOf(read("out/feedback/4.html"))).toMatch(/You are excused(?![^]*Score)/);
    expect([sent(), Object.keys(uploadIn(cwd)).length]).toEqual([{ 1: "50", 2: "50", 3: "50" }, 3]);
    expect(inTerm()).toEqual(["100", "100", "100", "excused", "85", "0"]);
  });

  test("a late resend of the same code, of a damaged archive or of one file loses nothing that was earned", () => {
    remove("in");
    write("in/sampleana_LATE_1_61_work.zip", zipOf(right));
    write("in/samplebo_LATE_2_62_work.zip", zipOf(sample).subarray(0, 300));
    write(
      "in/samplecy_3_63_Dart.ts",
      under("", answer("darts", { replace: { "ARM = 6": "ARM = 7" } }))["Dart.ts"],
    );
    write("in/sampleflo_LATE_6_66_work.zip", zipOf(right));
    for (const graded of ["Graded 2", "Graded 0"]) {
      const { stdout } = gradeClass();
      expect(stdout).toContain(graded);
      expect(stdout).toMatch(
        /Sample Bo \(2\): The resend could not be read.*earlier hand-in still counts/,
      );
      expect(stdout).toMatch(
        /Sample Cy \(3\): The latest upload has no work in DartBoard.ts or DartsGame.ts/,
      );
      expect(stdout).toMatch(/minutes of grace cannot be applied.*: Sample Flo \(6\)/);
      // Flo's 0 was for missing work.
      expect(sent()).toEqual({ 1: "50", 2: "50", 3: "50", 6: "45" });
    }
    expect(Object.keys(uploadIn(cwd))).toContain("samplebo_2_62_work.zip");
  });

  test("a correction and an excusal go back, and the feedback of the others is not sent twice", () => {
    write("export.csv", exported("50.00", "50.00", "50.00", "EX", "42.50", "45.00"));
    write("out/overrides.csv", "id,adjust,excuse,reason\n1,-10,,A sample\n2,,yes,A sample\n");
    expect(gradeClass("--gradebook", "export.csv").stdout).toContain(
      "feedback-changed.zip instead",
    );
    expect(sent()).toEqual({ 1: "45", 2: "EX", 3: "50", 6: "45" });
    expect(Object.keys(uploadIn(cwd, "out/feedback-changed.zip"))).toEqual([
      "sampleana_1_61_work.zip",
    ]);
  });

  test("the filled sheet, given by mistake, does not lose the excusal that it lacks", () => {
    expect(gradeClass("--gradebook", "out/gradebook-filled.csv").stdout).toContain(
      "is the sheet that class filled",
    );
    expect(grades()[4].status).toBe("excused");
    gradeClass("--gradebook", "none");
    expect([has("out/gradebook-filled.csv"), grades()[4].status]).toEqual([false, "graded"]);
  });
});

test("a loose file that does not compile is told its error first, also when it is anonymous", () => {
  const broken = under(
    "",
    answer("darts", { replace: { "    return 0;": "    return 0 as string;" } }),
  );
  const { cwd, gradeClass } = term({
    ...Object.fromEntries(
      Object.entries(broken).map(([name, text]) => [`in/anon_aB3_71_${name}`, text]),
    ),
    "in/anon_cD4_72_Dart.ts": right["Dart.ts"],
  });
  expect(gradeClass().stdout).toMatch(
    /\(cD4\): The hand-in lacks DartBoard.ts and DartsGame.ts. Canvas's download holds only the latest/,
  );
  const [, summary] = Object.entries(uploadIn(cwd)).find(([name]) =>
    name.startsWith("anon_aB3_71_"),
  )!;
  expect(Buffer.from(summary).toString()).toMatch(
    /^\/\/ Score: 30\/100\n\/\/ It does not compile. DartBoard.ts, line \d+: /,
  );
});

test("a resend of the review alone keeps the code and the game", () => {
  const game = fs.readFileSync(inPackage("games/tower-defense/examples/garden-gate.xml"));
  const { gradeClass, grades, write, remove, read } = term({
    "in/a_1_51_work.zip": zipOf({ ...under("", answer("tower-defense")), "mine.xml": game }),
  });
  gradeClass();
  remove("in/a_1_51_work.zip");
  write("in/a_1_52_review.md", "A newer sample review.");
  gradeClass();
  expect([grades()[1].auto_score, read("out/files/1/mine.xml")]).toEqual(["100", String(game)]);
  expect(read("out/feedback/1.html")).toContain("A newer sample review.");
});
