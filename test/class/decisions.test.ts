// Nothing that the instructor decides is lost, and nothing is decided for them in silence.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { rememberCourse } from "../../kit/common/known-courses";
import { tarOf, zipOf } from "../support/archives";
import { right, sample, term } from "../support/class";
import { answer, bullseye, under } from "../support/kit";

describe("Moodle groups", () => {
  const worksheet =
    "Identifier,Full name,Group,Grade,Maximum Grade\n" +
    "Participant 1,Ana Sample,Team Red,,100\nParticipant 2,Bo Sample,Team Blue,,100\nParticipant 3,Di Sample,Team Red,,100\nParticipant 4,Ed Sample,Default group,,100\n";
  const { cwd, write, rows, gradeClass, attention } = term({
    "in/Team Red_2_assignsubmission_file/darts.zip": zipOf(sample),
    "in/Default group_assignsubmission_file/darts.zip": zipOf(right),
    "sheet.csv": worksheet,
  });
  const marks = () =>
    rows("out/gradebook-filled.csv").map((row) => `${row["Full name"]} ${row.Grade}`);

  test("every member gets the group's score, and the participant with the group's number does not", () => {
    expect(gradeClass("--gradebook", "sheet.csv").stdout).toContain(
      "Team Red (2): This is a group, so its score goes to Ana Sample (1) and Di Sample (3).",
    );
    expect([marks(), attention()]).toEqual([
      ["Ana Sample 93", "Di Sample 93", "Ed Sample 100"],
      expect.stringContaining("is a group"),
    ]);
  });

  test("one member can be given another score", () => {
    write("out/overrides.csv", "id,score,reason\nParticipant 3,50,Left the group\n");
    gradeClass("--gradebook", "sheet.csv");
    expect(marks()).toEqual(["Ana Sample 93", "Di Sample 50", "Ed Sample 100"]);
    bullseye(["term", "out", "--out", "term"], { cwd });
    expect(rows("term/term.csv").filter(({ name }) => name === "Di Sample")).toMatchObject([
      { darts: "50" },
    ]);
  });

  test("without a Group column, an equal number is not enough", () => {
    write("sheet.csv", worksheet.replace(/,(Group|Team \w+|Default group),/g, ","));
    expect(gradeClass("--gradebook", "sheet.csv").stdout).toContain(
      "Team Red (2) has the id of Bo Sample (2) in the gradebook, but not the name",
    );
    expect(marks()).toEqual(["Di Sample 50"]);
  });
});

test("an anonymous Canvas download is refused a gradebook, and nothing is written", () => {
  const { gradeClass, has } = term({
    "in/anon_12345_903500_darts.zip": zipOf(right),
    "export.csv": "Student,ID,Section,Darts\nStranger,12345,,\n",
  });
  expect(gradeClass("--gradebook", "export.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("This download is anonymous"),
  });
  expect(has("out")).toBe(false);
});

describe("a Canvas class", () => {
  const { read, write, remove, has, gradeClass, grades, attention } = term({
    "in/sampleana_4816_9001_darts.zip": zipOf(sample),
    "in/samplebo_4817_9002_darts.zip": zipOf(right).subarray(0, 500),
    "in/samplecy_4818_9003_darts.zip": "",
    "late.json": '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }',
    "export.csv":
      'Student,ID,Section,Darts (1)\n"Sample, Ana",4816,,\n"Sample, Bo",4817,,\n"Sample, Di",4819,,\n"Sample, Ed",4820,,\n',
    "out/overrides.csv":
      "id,score,adjust,due,reason\n4816,60,,,Half of it was copied\n4817,85,,,By hand\n4819,70,,,Shown in class\n4818,,,2026-10-01,A slip of the pen\n",
  });
  const expectTold = (stdout: string, words: string) =>
    expect([stdout, attention()]).toEqual(Array(2).fill(expect.stringContaining(words)));

  test("an override gives a row and a cell to one who handed nothing in, and an early extension is named", () => {
    const { stdout } = gradeClass("--gradebook", "export.csv", "--late", "late.json");
    expect(grades()[4819]).toMatchObject({ name: "Sample, Di", score: "70", status: "overridden" });
    expect(read("out/gradebook-filled.csv")).toContain("4819,,70");
    for (const words of [
      "the override alone gives the score",
      "is before the due time",
      "Canvas's download names one member of each group",
    ])
      expectTold(stdout, words);
  });

  test("an overridden hand-in that could not be read tells one story", () => {
    expect(read("out/feedback/4817.html")).toMatch(/Final score: 85\/100(?![^]*no score)/);
    expect(attention()).not.toContain("samplebo");
  });

  test("a resend beside the download is its student's, and is flagged until the override is looked at", () => {
    write("in/4816.tgz", tarOf(right));
    for (let run = 0; run < 2; run++)
      expectTold(
        gradeClass().stdout,
        "has changed since its override was written, and by itself earns 100",
      );
    expect([Object.keys(grades()).sort(), grades()[4816].score]).toEqual([
      ["4816", "4817", "4818", "4819"],
      "60",
    ]);
    write("out/overrides.csv", "id,score,reason\n4816,60,The resend came too late\n");
    expect(gradeClass().stdout).not.toContain("since its override");
    expect([Object.keys(grades()).sort(), has("out/feedback/4819.html")]).toEqual([
      ["4816", "4817", "4818"],
      false,
    ]);
  });

  test("out/overrides.csv is named while --overrides is kept", () => {
    write("other.csv", "id,adjust,reason\n4816,-1,Untidy\n");
    gradeClass("--overrides", "other.csv");
    expectTold(gradeClass().stdout, "overrides.csv is not used, since --overrides is other.csv");
    remove("other.csv");
    expect(gradeClass().stderr).toContain(
      "Give --overrides with its new place, or --overrides none",
    );
  });

  test("a student can be removed, stays out, and can be brought back", () => {
    gradeClass("--overrides", "none", "--remove", "4817");
    remove("in/samplebo_4817_9002_darts.zip");
    expectTold(gradeClass().stdout, "Left out by --remove");
    expect([grades()[4817], has("out/feedback/4817.html")]).toEqual([undefined, false]);
    gradeClass("--remove", "none");
    expect(grades()[4817]).toMatchObject({ name: "Sample, Bo" });
  });
});

test("escapes and line breaks in names and answers are shown, never obeyed", () => {
  const sly = answer("darts", {
    bodies: { "DartBoard.score": 'return { "\\u001b[2J": "\\n" } as unknown as number;' },
  });
  const { read, gradeClass } = term({
    in: zipOf({
      ...under("a\u001b[31m\nScores that moved:/", sly),
      "b\u001b[31m\nc/x\u0007.java": "",
    }),
  });
  const { stdout } = gradeClass();
  expect(stdout).toContain("b\\u001b[31m\\nc");
  expect(read("out/grades.csv").trim().split("\n")).toHaveLength(3);
  const page = /feedback\/a[^"]*/.exec(read("out/index.html"))![0];
  for (const text of [stdout, read("out/grades.csv"), read("out/index.html"), read(`out/${page}`)])
    expect(text).not.toMatch(/[\0-\x08\x1b]/);
});

test("course.json's late policy is used and named, unless --late gives another", () => {
  const { cwd, gradeClass, grades, write } = term({
    "in/sample_LATE_1002_5002_work.zip": zipOf(right),
    "late.json": '{ "due": "2026-10-09", "zone": "UTC", "percentPerDay": 10 }',
  });
  for (const folder of ["spec/darts", "starter/darts"])
    fs.cpSync(inPackage(folder), path.join(cwd, folder), { recursive: true });
  const assignments = [{ name: "darts", due: "2026-10-09" }];
  const late = { percentPerDay: 25 };
  write(
    "course.json",
    JSON.stringify({ formatVersion: 1, title: "A", zone: "UTC", late, assignments }),
  );
  rememberCourse(cwd);
  expect(gradeClass().stdout).toContain("Late policy, from course.json: due Fri 9 Oct 2026");
  expect(grades()[1002].score).toBe("75");
  expect(gradeClass("--late", "late.json").stdout).toContain("Late policy, from --late late.json");
  expect(grades()[1002].score).toBe("90");
});
