// What verify, a release and `npx jest` make of a program's runs.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { solutionOf } from "../../grader/course/measured";
import { loadCourse } from "../../grader/course/course";
import { newAssignment } from "../../kit/authoring/new/new-assignment";
import { graderEdition, studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { writeMissingOutputs } from "../../kit/authoring/verify/missing-outputs";
import { emptyVerification } from "../../kit/authoring/verify/verification";
import { visibleTests } from "../../kit/jest/visible-tests";
import { folderWith, sharedGrader } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";
import { GREETING, GREETING_RUNS, programCourse } from "../support/programs";

/** @returns the flaws, and the text of each .out afterwards */
async function written(solution: string, runs: Record<string, string>, settings?: object) {
  const folder = programCourse(runs, settings, { "solution/hello/main.js": solution });
  const verification = emptyVerification("hello");
  const assignment = loadAssignment(loadCourse(folder), "hello");
  await writeMissingOutputs(assignment, solutionOf(folder, "hello"), sharedGrader(), verification);
  const place = path.join(assignment.folder, "runs");
  const outputs = fs
    .readdirSync(place)
    .filter((name) => name.endsWith(".out"))
    .map((name) => [name, fs.readFileSync(path.join(place, name), "utf8")]);
  return { flaws: verification.flaws, outputs: Object.fromEntries(outputs) };
}

test("verify writes each missing .out, and leaves one that is there", async () => {
  const runs = { "a.in": "A\n1\n", "b.hidden.in": "B\n2\n", "c.in": "C\n3\n", "c.out": "" };
  expect(await written(GREETING, runs)).toEqual({
    flaws: [],
    outputs: {
      "a.out": "Name: Age: Hello, A!\nNext year you are 2.\n",
      "b.hidden.out": "Name: Age: Hello, B!\nNext year you are 3.\n",
      "c.out": "",
    },
  });
});

const COUNTING = 'process.stdin.on("data", (text) => console.log(text.length));';

test.each([
  ['while (prompt("? ") !== "end");', "waits for more input"],
  ["null.x;", "TypeError"],
  ["process.exit(3);", '{ "exit": 3 }'],
  ["console.log(Math.random());", "chance"],
  [COUNTING, '"input": "typed"'],
])("verify writes nothing from %s", async (solution, words) => {
  expect(await written(solution, { "a.in": "1\n2\n" })).toEqual({
    flaws: [expect.stringContaining(words)],
    outputs: {},
  });
});

test("verify writes what the settings make plain", async () => {
  const piped = await written(COUNTING, { "a.in": "1\n2\n" }, { input: "piped" });
  const runs = { "a.in": "1\n", "a.json": '{ "waits": true }' };
  const waiting = await written('while (prompt("?\\n") !== "end");', runs);
  expect([piped.outputs, waiting.outputs]).toEqual([{ "a.out": "4\n" }, { "a.out": "?\n?\n" }]);
});

test("students get no file of a hidden run, whatever leads to it, and an autograder gets all", async () => {
  const folder = programCourse(
    {
      ...GREETING_RUNS,
      "ada.hidden.in": "Zebra\n1\n",
      "ada.hidden.out": "Name: Age: Hello, Zebra!\nNext year you are 2.\n",
      "z.hidden.in": "Zebra\n2\n",
      "z.out": "Name: Age: Hello, Zebra!\nNext year you are 3.\n",
      "z.json": '{ "args": ["Zebra"] }',
      "z.files/data.txt": "Zebra",
    },
    { publish: ["runs"] },
    { "spec/hello/handout.md": "[An example](runs/z.out)", "solution/hello/main.js": GREETING },
  );
  const course = loadCourse(folder);
  const students = studentEdition(course, selectionFor(course));
  expect([...students].filter(([, bytes]) => bytes.includes("Zebra"))).toEqual([]);
  expect(visibleTests(course).map(({ name }) => name)).toEqual(["runs/ada.in"]);
  const results = [];
  for (const edition of [students, graderEdition(course)]) {
    const copy = folderWith(Object.fromEntries(edition));
    const { score, checks } = await gradeIn(copy, { "main.js": GREETING });
    results.push(`${score} for ${checks.length}`);
  }
  expect(results).toEqual(["100 for 1", "100 for 3"]);
});

test("the template is right as it stands, and can be released", async () => {
  const folder = folderWith(BARE_COURSE);
  newAssignment(loadCourse(folder), "bill", "program");
  const course = loadCourse(folder);
  const copy = folderWith(Object.fromEntries(studentEdition(course, selectionFor(course))));
  const files = { "main.js": solutionOf(folder, "bill")[0].text };
  expect(await gradeIn(folder, files)).toMatchObject({ score: 100, checks: { length: 4 } });
  expect(await gradeIn(copy, files)).toMatchObject({ score: 100, checks: { length: 3 } });
});

test("a run that only sounds hidden stops the release", () => {
  const course = loadCourse(programCourse({ "secret/1.in": "", "secret/1.out": "" }));
  expect(() => studentEdition(course, selectionFor(course))).toThrow(/secret\/1\.in.*\.hidden\.in/);
});
