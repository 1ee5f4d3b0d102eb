// A class goes in from a stand-in LMS, and out to it, by the commands that an instructor types.
import { describe, expect, test } from "@jest/globals";
import { markedWork } from "../../kit/class/store/record-format";
import { STUDENTS_TOKEN, TEACHERS_TOKEN } from "../../tools/stand-ins/stand-in";
import { mark, marksFile, wordsOf } from "../support/class";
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

const REVIEW = {
  review: { title: "Review", criteria: { clear: { text: "It is clear", points: 20 } } },
};

const NOTE_VARIABLE = `if (require("worker_threads").isMainThread)
  require("fs").appendFileSync(__dirname + "/noted.txt", ("BULLSEYE_LMS_TOKEN" in process.env) + " ");`;

describe.each(SYSTEMS)("%s", (system) => {
  test.concurrent(
    "a class goes in, is marked, is published, is corrected and is published again",
    async () => {
      const names = ["Red", "R&D", "Blue", "Green", "Idle"];
      const everyone = pupils("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ivy").map(
        (pupil, index) => ({
          ...pupil,
          group: { id: 1 + (index >> 1), name: names[index >> 1] },
        }),
      );
      const lms = await standIn(system, {
        pupils: everyone,
        isByGroups: true,
        gradesIndividually: true,
        path: "/learn",
      });
      lms.handIn(101, HALF, DUE - HOUR);
      lms.handIn(103, RIGHT, DUE + HOUR);
      lms.pupil(103).extension = DUE + DAY;
      lms.handIn(105, RIGHT, DUE - HOUR);
      lms.excuse(106);
      lms.handIn(107, HALF, DUE - HOUR);
      lms.typeGrade(108, 44, "We talked about this.");
      const { run, read, write, grades, decide, everything } = instructor(
        sumsFiles("sums", { byHand: REVIEW }),
      );
      const dashboard = () =>
        wordsOf(/<section id="published">[^]*?<\/section>/.exec(read("out/index.html"))![0]);
      const entries: object[] = [];
      const review = (student: string, points: number, replaces: string[] = []) => {
        const work = markedWork(JSON.parse(read(`out/results/${student}.json`)));
        const entry = mark("criterion", "review/clear", points, { student, work, replaces });
        write("out/marks/sample.jsonl", marksFile("sums", ...(entries.push(entry), entries)));
        return entry.id;
      };

      const first = await run(
        "class",
        `${lms.address}&action=grading`.replace(/(\/345)&/, "$1?"),
        "--out",
        "out",
        "--jobs",
        "1",
      );
      expect(first).toMatchObject({
        status: 0,
        said: expect.stringContaining("9 students, 4 hand-ins, 4 new files"),
      });
      expect(grades()["group-2"]).toMatchObject({ name: "R&D", status: "unmarked" });

      // Red is marked, and then hands in again, late. Green is not marked yet.
      const redsFirst = review("group-1", 10);
      review("group-2", 20);
      review("group-3", 15);
      lms.handIn(102, RIGHT, DUE + DAY + HOUR);
      const preview = await run("publish", "out");
      expect(preview.said).toMatch(
        /Cy Sample \(103\): no grade -> 50\n {2}Di Sample \(104\): no grade -> 45\n/,
      );
      expect(preview.said).toMatch(/Handed in again.*\n.*Ana Sample \(101\) and Bo Sample \(102\)/);
      expect([preview.status, gradesSent(lms)]).toEqual([0, []]);

      const sent = await run("publish", "out", "--yes");
      expect(sent).toMatchObject({
        status: 1,
        said: expect.stringContaining("Students can see their grades."),
      });
      const afterFirst = {
        ...{
          Ana: untouched(),
          Bo: untouched(),
          Cy: published(100),
          Di: published(90),
          Ed: published(95),
        },
        ...{ Flo: untouched("excused"), Gil: untouched(), Hal: published(88), Ivy: untouched() },
      };
      expect(views(lms)).toEqual(afterFirst);
      expect(dashboard()).toMatch(/Kept back by the last publish: 2 .* Published: 4 /);

      // The corrections: Red's resend, Green's marks, more for Di, and a grade for Ed that is typed into the LMS.
      lms.typeGrade(105, 49);
      decide("104,,4,,,,A fault in the handout");
      expect((await run("class", "--out", "out", "--jobs", "1")).said).toContain("1 new file.");
      review("group-1", 20, [redsFirst]);
      review("group-4", 10);
      expect(dashboard()).toMatch(
        /Changed since it was published: 2 .*Di Sample \(104\) 45 47 The grade has changed/,
      );
      gradesSent(lms);
      expect((await run("publish", "out", "--yes")).status).toBe(0);
      expect(gradesSent(lms)).toEqual([101, 102, 104, 105, 107]);
      const atLast = {
        ...afterFirst,
        Ana: published(80),
        Bo: published(80),
        Di: published(94),
        Ed: published(98),
        Gil: published(50),
      };
      expect(views(lms)).toEqual(atLast);
      expect(lms.seenBy(108).comments.join()).toContain("We talked about this.");
      expect(wordsOf(lms.seenBy(104).files[0]["feedback.html"])).toMatch(
        /Di Sample, of R&D.*Final score: 94\/100/,
      );

      expect(await run("publish", "out", "--yes")).toMatchObject({
        status: 0,
        said: expect.stringContaining(
          "0 sent and read back, 7 already there and 2 with nothing to send",
        ),
      });
      expect([gradesSent(lms), views(lms)]).toEqual([[], atLast]);
      expect(dashboard()).not.toMatch(/Kept back|Changed|not yet/);
      const addresses = lms.site.heard.map(({ url }) => url.href);
      const outside = lms.storage.heard.map(({ text }) => text);
      expect([everything(), first.said, sent.said, ...addresses, ...outside].join()).not.toContain(
        TEACHERS_TOKEN,
      );
    },
  );

  test.concurrent(
    "a run that is killed as the LMS saves a grade goes on, and tells nobody twice",
    async () => {
      const lms = await standIn(system, {
        pupils: pupils("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"),
      });
      for (const { id } of lms.setup.pupils) lms.handIn(id, RIGHT, DUE - HOUR);
      const { run, start, decide, read, cwd } = instructor({ "note.js": NOTE_VARIABLE });
      const noting = { NODE_OPTIONS: `--require ${JSON.stringify(`${cwd}/note.js`)}` };
      await start(["class", lms.address, "--out", "out", "--jobs", "1"], noting).ended;
      // The command itself gets the token, and none of the processes that it starts.
      expect(read("noted.txt")).toMatch(/^true( false){2,} $/);

      const { child, ended } = start(["publish", "out", "--yes"]);
      lms.site.trick = (heard) => {
        if (lms.gradeIn(heard) !== 102) return undefined;
        child.kill("SIGKILL");
        return "lose-reply";
      };
      expect((await ended).status).toBeNull();
      expect([views(lms).Bo, views(lms).Gil]).toEqual([published(100), untouched()]);
      lms.site.trick = undefined;

      // The grade that we never heard back about is still known to be ours, so it can be corrected.
      decide("102,,-10,,,,No header");
      expect((await run("publish", "out", "--yes")).status).toBe(0);
      expect(Object.values(views(lms))).toEqual([100, 90, 100, 100, 100, 100, 100].map(published));
    },
  );
});

test("a file that cannot be fetched keeps its grade back, and an LMS that drops every grade is soon left alone", async () => {
  const lms = await standIn("Moodle", { pupils: pupils(..."ABCDEFGHIJKLMN") });
  for (const { id } of lms.setup.pupils)
    lms.handIn(id, id === 101 ? { "lost.zip": "" } : RIGHT, DUE);
  const { run, start, has } = instructor();
  for (const token of ["", "not a token", STUDENTS_TOKEN]) {
    const { ended } = start(["class", lms.address, "--out", "out"], { BULLSEYE_LMS_TOKEN: token });
    expect([(await ended).status, has("out")]).toEqual([2, false]);
  }
  lms.site.trick = (heard) => {
    if (heard.url.pathname.endsWith("lost.zip")) return new Response("", { status: 500 });
    return lms.gradeIn(heard) ? Response.json(null) : undefined;
  };
  expect((await run("class", lms.address, "--out", "out", "--jobs", "1")).said).toMatch(
    /A Sample \(101\): lost.zip could not be fetched/,
  );
  const { status, said } = await run("publish", "out", "--yes");
  expect(said).toMatch(/could not be fetched.*\n.*A Sample[^]*0 sent and read back.*still to send/);
  // This goes to standard error, so it may be read before the report or after it.
  expect(said).toContain("None of the first grades arrived");
  expect([status, gradesSent(lms).includes(114)]).toEqual([2, false]);
});
