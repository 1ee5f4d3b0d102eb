// What happens between reading a class and publishing it, and the classes that are out of the ordinary.
import { describe, expect, test } from "@jest/globals";
import type { Moodle } from "../../tools/stand-ins/moodle";
import { zipOf } from "../support/archives";
import { mark, marksFile } from "../support/class";
import {
  DAY,
  DUE,
  gradesSent,
  HALF,
  HOUR,
  instructor,
  published,
  pupils,
  RIGHT,
  standIn,
  sumsFiles,
  SYSTEMS,
  untouched,
  views,
} from "../support/lms";

const ONE_JOB = ["--jobs", "1"];

describe.each(SYSTEMS)("%s", (system) => {
  test.concurrent("without a due date in course.json, the LMS's own counts", async () => {
    const lms = await standIn(system, { pupils: pupils("Ana", "Bo") });
    lms.handIn(101, RIGHT, DUE);
    lms.handIn(102, RIGHT, DUE + HOUR);
    const course = { formatVersion: 1, title: "Sample", zone: "UTC", late: { percentPerDay: 10 } };
    const { run, grades } = instructor({ "course.json": JSON.stringify(course) });
    await run("class", lms.address, "--out", "out", ...ONE_JOB);
    expect(Object.values(grades()).map(({ score }) => score)).toEqual(["100", "90"]);
  });

  test.concurrent(
    "whatever changed meanwhile is left alone and named, and a stale copy undoes nothing",
    async () => {
      const lms = await standIn(system, {
        pupils: pupils("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"),
      });
      for (const id of [101, 102, 103, 105, 106, 107])
        lms.handIn(id, RIGHT, id === 103 ? DUE + HOUR : DUE);
      const { run, decide, copy, write, grades } = instructor();
      await run("class", lms.address, "--out", "out", ...ONE_JOB);
      copy("out", "stale");

      lms.typeGrade(102, 20);
      lms.pupil(103).extension = DUE + DAY;
      lms.handIn(104, HALF, DUE);
      decide("101,,-10,,,,No header");
      // Ed's reply is lost, Flo's grade is dropped without a word, and Gil's is typed in while the run is under way.
      const mishaps = new Map<unknown, "lose-reply" | Response>([
        [105, "lose-reply"],
        [106, Response.json(null)],
      ]);
      lms.site.trick = (heard) => {
        const id = lms.gradeIn(heard);
        if (/submissions\/107|submission_status.*userid=107/.test(heard.text))
          lms.typeGrade(107, 21);
        const mishap = mishaps.get(id);
        mishaps.delete(id);
        return mishap;
      };
      const { status, said } = await run("publish", "out", "--yes");
      expect(said).toMatch(
        /Someone changed the grade.*\n.*Bo Sample \(102\) with 20 there and 50 here/,
      );
      expect(said).toMatch(
        /due date.*\n.*Cy Sample[^]*did not keep what we sent.*\n.*Flo[^]*Handed in since.*\n.*Di Sample/,
      );
      expect([status, views(lms)]).toMatchObject([
        1,
        {
          Ana: published(90),
          Bo: untouched(20),
          Cy: untouched(),
          Di: untouched(),
          Ed: published(100),
          Gil: { grade: 21 },
        },
      ]);

      // The copy still has 100 for Ana. Reading the LMS again does not make it the newer one.
      await run("class", "stale", ...ONE_JOB);
      expect((await run("publish", "stale")).said).toMatch(
        /another copy of these results.*\n.*Ana Sample \(101\)\n/,
      );

      lms.setup.maximum = 200;
      gradesSent(lms);
      expect(await run("publish", "out", "--yes")).toMatchObject({
        status: 2,
        said: expect.stringContaining("from 50 to 200"),
      });
      write("out/added/104/sums.ts", RIGHT["sums.ts"]);
      await run("class", "out", ...ONE_JOB);
      expect([gradesSent(lms), grades()[101].score, grades()[102].score]).toEqual([[], "90", "10"]);
      expect((await run("publish", "out", "--yes")).status).toBe(0);
      expect(Object.values(views(lms)).map(({ grade }) => grade)).toEqual([
        180, 20, 200, 200, 200, 200, 21,
      ]);
    },
  );

  test.concurrent(
    "an anonymous class goes on from its zip with its marks, and stays anonymous until it is revealed",
    async () => {
      const lms = await standIn(system, { isAnonymous: true, hidesGrades: true });
      lms.handIn(101, RIGHT, DUE);
      lms.handIn(102, HALF, DUE);
      const { run, write, grades, everything, rows } = instructor({ "in.zip": zipOf(lms.zip()) });
      await run("class", "in.zip", "--out", "out", ...ONE_JOB);
      const bo = Object.values(grades()).find(({ score }) => score === "50")!.id;
      const decision = mark(
        "decision",
        "due",
        { due: "2026-10-12T12:00", reason: "Illness" },
        { student: bo },
      );
      write("out/marks/sample.jsonl", marksFile("sums", decision));
      write("out/overrides.csv", `id,adjust,reason\n${bo},10,A fault in the handout`);

      lms.handIn(103, RIGHT, DUE + HOUR);
      expect((await run("class", lms.address, "--out", "out", ...ONE_JOB)).said).toContain(
        "3 with a score. Graded 1 in this run",
      );
      expect(grades()[bo]).toMatchObject({ score: "60", note: expect.stringContaining("Illness") });
      const { said } = await run("publish", "out", "--yes");
      expect(said).toMatch(
        /3 sent and read back.\nStudents cannot see their grades yet. In \w+, .*(Released|Post grades)/,
      );
      expect(everything() + said).not.toMatch(/(Ana|Bo|Cy) Sample|example\.com|userId/);

      lms.release();
      lms.setup.isAnonymous = false;
      expect(views(lms)).toEqual({ Ana: published(100), Bo: published(60), Cy: published(90) });
      await run("class", "out", ...ONE_JOB);
      await run("term", "out", "--out", "term");
      expect(rows("term/term.csv").map(({ id, name, sums }) => [id, name, sums])).toEqual([
        ["101", "Ana Sample", "100"],
        ["102", "Bo Sample", "60"],
        ["103", "Cy Sample", "90"],
      ]);
    },
  );
});

test.concurrent(
  "Canvas's own late policy is the only one, and a group that it grades as one gets one right grade or none",
  async () => {
    const everyone = pupils("Ana", "Bo", "Cy", "Di", "Ed", "Flo").map((pupil, index) => ({
      ...pupil,
      group: { id: 1 + (index >> 1), name: `Team ${index >> 1}` },
    }));
    const lms = await standIn("Canvas", { pupils: everyone, isByGroups: true, latePercent: 20 });
    for (const id of [101, 103, 105]) lms.handIn(id, RIGHT, id === 101 ? DUE + HOUR : DUE);
    lms.excuse(106);
    const { run, decide, grades } = instructor({ "in.zip": zipOf(lms.zip()) });
    await run("class", "in.zip", "--out", "out", ...ONE_JOB);
    expect((await run("publish", "out")).said).toMatch(
      /graded from files[^]*Re-Upload Submissions[^]*class .*ADDRESS/,
    );
    // Another assignment has the same students, but not the zip's files.
    const other = await standIn("Canvas", { pupils: everyone });
    other.typeGrade(101, 1, "Its files have other ids", { a: "", b: "", c: "" });
    other.handIn(101, RIGHT, DUE);
    expect(await run("class", other.address, "--out", "out")).toMatchObject({
      status: 2,
      said: expect.stringContaining("could go to the wrong students"),
    });
    decide("104,,-10,,,,Did less");
    expect((await run("class", lms.address, "--out", "out", ...ONE_JOB)).said).toContain(
      "Canvas deducts for lateness itself",
    );
    expect(grades()[102]).toMatchObject({ score: "80", late_penalty: "20" });
    expect((await run("publish", "out", "--yes")).said).toMatch(
      /Each Student Individually.*\n.*Cy Sample .* and Di Sample/,
    );
    expect(views(lms)).toEqual({
      Ana: published(80),
      Bo: published(80),
      Cy: untouched(),
      Di: untouched(),
      Ed: published(100),
      Flo: untouched("excused"),
    });
  },
);

test.concurrent(
  "Moodle's locks and hidden feedback are respected, and the term joins namesakes by their ids",
  async () => {
    const twins = pupils("Sam", "Sam", "Lou", "Una").map((pupil) => ({ ...pupil, email: "" }));
    const [first, second] = [
      await standIn("Moodle", { pupils: twins, hidesGrades: true }),
      await standIn("Moodle", { pupils: twins.toReversed() }),
    ] as Moodle[];
    for (const id of [101, 102, 103]) first.handIn(id, id === 102 ? HALF : RIGHT, DUE);
    first.handIn(104, { "../../\x1b[2J.pdf": "No code" }, DUE);
    first.overridden.set(103, 44);
    first.typeGrade(102, undefined, "A marker's note");
    second.handIn(102, { "more.ts": RIGHT["sums.ts"] }, DUE);
    const { run, rows } = instructor(sumsFiles("more"));
    const { said } = await run("class", first.address, "--out", "out", ...ONE_JOB);
    expect(said).not.toContain("\x1b");
    expect((await run("publish", "out", "--yes")).said).toMatch(
      /locked or overridden.*\n.*Lou[^]*hides from us.*\n.*Sam Sample \(102\)\n/,
    );
    first.release();
    expect([101, 102, 103, 104].map((id) => first.seenBy(id))).toMatchObject([
      { grade: 50 },
      { grade: undefined, comments: ["A marker's note"] },
      { grade: 44, comments: [] },
      { grade: undefined, comments: [expect.stringContaining("There is no score.")] },
    ]);

    expect(await run("class", second.address, "--out", "out")).toMatchObject({
      status: 2,
      said: expect.stringContaining("holds the results of"),
    });
    await run("class", second.address, "--out", "more", ...ONE_JOB);
    await run("term", "out", "more", "--out", "term");
    expect(
      rows("term/term.csv")
        .filter(({ name }) => name === "Sam Sample")
        .map(({ id, sums, more }) => [id, sums, more]),
    ).toEqual([
      ["101", "100", "missing"],
      ["102", "50", "100"],
    ]);
  },
);
