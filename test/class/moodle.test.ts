// The downloads of a real Moodle. Each student must get the grade that their own work and dates call for.
import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { term, uploadIn, wordsOf } from "../support/class";
import { bullseye } from "../support/kit";

const recorded = (name: string) => inPackage("test/fixtures/moodle", name);

function moodleClass(download: string) {
  const folder = term({ in: fs.readFileSync(recorded(download)) });
  return {
    ...folder,
    withSheet: (sheet: string) =>
      folder.gradeClass("--gradebook", sheet, "--late", recorded("late.json")).stdout,
    /** By the participant's number. */
    sent: (column = "Grade") =>
      Object.fromEntries(
        folder
          .rows("out/gradebook-filled.csv")
          .map((row) => [row.Identifier.split(" ")[1], row[column]]),
      ),
    termRows() {
      bullseye(["term", "out", "--out", "term"], { cwd: folder.cwd });
      return folder.rows("term/term.csv");
    },
  };
}

describe("work by individuals", () => {
  const { cwd, withSheet, sent, grades, write, termRows } = moodleClass("solo-folders.zip");
  // Of 50. Erin (2) and Omar (11) met their own due dates, Siobhán (6) is two days late, and Lou's (12) is locked.
  const RIGHT = {
    9: "50",
    7: "36.75",
    3: "14",
    6: "40",
    10: "47.5",
    8: "36.75",
    2: "50",
    11: "50",
    5: "46.5",
  };
  const text = (name: string) => fs.readFileSync(recorded(name), "utf8");

  test("an earlier grading that Moodle holds is corrected, and the run says what to tick", () => {
    const said = withSheet(recorded("solo-worksheet-after-import.csv"));
    expect(sent()).toEqual(RIGHT);
    expect(said).toMatch(
      /changes these grades in Moodle: Sam Lee \(7\) from 38.25 to 36.75, .*Erin Extended \(2\) from 35 to 50 and Omar/,
    );
    expect(said).toContain('Tick "Allow updating records that have been modified more recently');
  });

  test("each gets their own grade, and a draft, a reopened attempt and a lock are named", () => {
    const said = withSheet(recorded("solo-worksheet.csv"));
    expect([sent(), grades()[12].score]).toEqual([RIGHT, "93"]);
    expect(said).toMatch(
      /Dana Draft \(8\): .*draft[^]*Rita Reopened \(4\): .*reopened[^]*Not sent.*Lou Locked \(12\), 93/,
    );
    expect(Object.keys(uploadIn(cwd))).toContain("Sam Lee_3_assignsubmission_file_/feedback.html");
  });

  test("a worksheet from another time zone gives the same, and the old feedback is replaced", () => {
    withSheet(recorded("solo-worksheet-in-utc.csv"));
    expect(sent()).toEqual(RIGHT);
    const comments = sent("Feedback comments");
    expect(
      Object.values(comments).map((comment) => comment.split("Feedback from Bullseye").length - 1),
    ).toEqual(Array(9).fill(1));
    expect(comments[11]).not.toContain("late");
  });

  test("so does that worksheet without its column of due dates, where only the Status can tell", () => {
    const withoutDue = text("solo-worksheet-in-utc.csv")
      .replace('"Due date"', "Other")
      .replace(/.*Omar.*\n/, "");
    write("sheet.csv", withoutDue);
    withSheet("sheet.csv");
    expect(sent()).toEqual({ ...RIGHT, 11: undefined });
  });

  test("a grade that was typed into Moodle since stands, until a score is set after it", () => {
    const typed = text("solo-worksheet-after-comments.csv")
      .replace(",14.00,", ",20.00,")
      .replace(/(Nora None.*?PM",,),/, "$125.00,");
    write("sheet.csv", typed);
    expect(withSheet("sheet.csv")).toContain(
      "Sam Lee (3): The grade that was entered in Moodle is kept, in place of 28",
    );
    expect(sent()).toEqual({ ...RIGHT, 3: undefined });
    const darts = Object.fromEntries(termRows().map((row) => [row.id.split("@")[0], row.darts]));
    expect(darts).toMatchObject({ sam1: "73.5", sam2: "40", nora: "50", rita: "missing" });
    write("out/overrides.csv", "id,score,reason\nsam2@example.com,60,A sample\n");
    for (let run = 0; run < 2; run++) withSheet("sheet.csv");
    expect(sent()).toEqual({ ...RIGHT, 3: "30" });
  });

  test("the download without folders is the same class", () => {
    write("in", fs.readFileSync(recorded("solo-flat.zip")));
    write("out/overrides.csv", "id,score,reason\n");
    expect(withSheet(recorded("solo-worksheet.csv"))).toContain("10 hand-ins, 10 with a score");
    expect(sent()).toEqual(RIGHT);
  });
});

describe("work by groups", () => {
  const { withSheet, sent, write, read, has, grades, termRows } = moodleClass("team-folders.zip");
  const RIGHT = {
    ...{ 13: "100", 16: "100", 23: "73.5", 20: "73.5", 19: "28", 18: "28" },
    ...{ 21: "93", 22: "93", 14: "95", 15: "95", 17: "71.5", 24: "71.5" },
  };

  test.each(["team-folders.zip", "team-flat.zip"])(
    "every member of %s gets their own group's grade",
    (download) => {
      write("in", fs.readFileSync(recorded(download)));
      withSheet(recorded("team-worksheet.csv"));
      expect([sent(), grades()[2].name]).toEqual([RIGHT, "R&D"]);
    },
  );

  test("within a late group, one member's extension and another's adjustment are their own", () => {
    const late = (name: string, status: string) =>
      `Participant ${name},"Submitted for grading - ${status} -  - ","Team 1",,100.00,Yes,"Monday, 21 December 2026, 11:49 PM",-,\n`;
    const others = fs
      .readFileSync(recorded("team-worksheet.csv"), "utf8")
      .replace(/.*Team 1.*\n/g, "");
    write(
      "sheet.csv",
      others +
        late(
          "97,Ana Sample,ana@example.com",
          "Extension granted until: Wednesday, 23 December 2026, 11:59 PM",
        ) +
        late("98,Bo Sample,bo@example.com", "2 days 23 hours late") +
        late("99,Cy Sample,cy@example.com", "2 days 23 hours late"),
    );
    write("out/overrides.csv", "id,adjust,reason\nParticipant 98,-5,A private matter\n");
    // The earlier worksheet, with other ids for this group, was another assignment's. Its times do not count.
    expect(withSheet("sheet.csv")).toContain("Bo Sample (Participant 98): 100 -> 65");
    expect(sent()).toEqual({
      ...RIGHT,
      13: undefined,
      16: undefined,
      97: "100",
      98: "65",
      99: "70",
    });
    expect(sent("Feedback comments")[98]).toContain("took off 5: A private matter");
    expect(wordsOf(read("out/feedback/1.html"))).toMatch(
      /The group's score: 70\/100(?![^]*private matter)/,
    );
    const samples = termRows().filter(({ name }) => name.endsWith("Sample"));
    expect(samples.map(({ darts }) => darts)).toEqual(["100", "65", "70"]);

    const page = /feedback\/Participant-98[^"]*/.exec(read("out/index.html"))![0];
    write("out/overrides.csv", "id,adjust,reason\n");
    withSheet("sheet.csv");
    expect([sent()[98], has(`out/${page}`), grades()["Participant 98"]]).toEqual([
      "70",
      false,
      undefined,
    ]);
  });
});

test("anonymous work is graded by number, and a workflow that hides the grades is named", () => {
  const { withSheet, sent } = moodleClass("blind-folders.zip");
  expect(withSheet(recorded("blind-worksheet.csv"))).toMatch(
    /marking workflow \(now "Not marked"\), so students see no grade/,
  );
  expect(sent()).toEqual({ 35: "100", 27: "73.5" });
  expect(withSheet(recorded("workflow-worksheet.csv"))).toMatch(
    /marking workflow[^]*matched no row/,
  );
  expect(sent()).toEqual({});
});
