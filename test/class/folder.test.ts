// The folder of results: who owns it, what is never overwritten, and what is got back.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { zipOf } from "../support/archives";
import { right, sample, term } from "../support/class";
import { answer, bullseye, under, userEnvironment } from "../support/kit";

const CLASS = {
  "in/sampleana_LATE_1001_5001_darts.zip": zipOf(right),
  "in/samplebo_1002_5002_darts.zip": zipOf(sample),
  "late.json": '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }',
};

describe("a folder that is used again", () => {
  const { cwd, read, write, remove, gradeClass, grades, attention } = term(CLASS);
  const scores = () => Object.values(grades()).map(({ score }) => score);

  test("a second run waits for the first, and keeps its late policy", async () => {
    const start = (...more: string[]) =>
      spawn(
        process.execPath,
        [inPackage("bin/bullseye.js"), "class", "in", "--out", "out", ...more],
        { cwd, env: userEnvironment() },
      );
    const first = start("--late", "late.json");
    const firstEnded = once(first, "exit");
    let said = "";
    while (!said.includes("Found 2 students")) said += await once(first.stderr, "data");
    const second = start();
    let output = "";
    second.stdout.on("data", (data) => (output += data));
    expect(
      (await Promise.all([firstEnded, once(second, "close")])).map(([status]) => status),
    ).toEqual([0, 0]);
    expect([output, scores(), read("out/feedback/1001.html")]).toEqual([
      expect.stringContaining("Graded 0"),
      ["90", "93"],
      expect.stringContaining("Final score: 90"),
    ]);
  });

  test("the drafts of a killed run are deleted, and no other file", () => {
    const { pid: ended } = spawnSync(process.execPath, ["-e", ""]);
    const names = [`bullseye-${ended}`, `bullseye-${process.pid}`, String(ended)].map(
      (writer) => `out/feedback/1001.html.${writer}.partial`,
    );
    for (const name of names) write(name, "<p>Hal");
    remove("out/feedback/1001.html");
    expect(gradeClass().status).toBe(0);
    expect(names.map((name) => fs.existsSync(path.join(cwd, name)))).toEqual([false, true, true]);
  });

  test("a lock whose id another process now has is taken over", () => {
    write("out/.lock", String(process.pid));
    fs.utimesSync(path.join(cwd, "out/.lock"), new Date(0), new Date(0));
    expect(gradeClass().status).toBe(0);
  });

  test.each([
    ["cut off", (text: string) => text.slice(0, 99)],
    ["empty", () => "{}"],
  ])("records that are %s are named and recovered", (_how, damage) => {
    for (const file of ["out/class.json", "out/results/1002.json"]) write(file, damage(read(file)));
    const { stdout } = gradeClass();
    expect([stdout, attention()]).toEqual(
      Array(2).fill(
        expect.stringMatching(/class\.json was damaged[^]*results\/1002\.json was damaged/),
      ),
    );
    expect(scores()).toEqual(["90", "93"]);
  });

  test("class.json is made again from the results where its copy is gone too", () => {
    remove("out/.class-copy.json");
    write("out/class.json", "{");
    expect(gradeClass("--late", "late.json").stdout).toMatch(/Graded 0[^]*made again from results/);
    expect(scores()).toEqual(["90", "93"]);
  });

  test("a download of another assignment gets safe advice, and blanks nobody even when forced", () => {
    write("snake/samplebo_1002_6002_snake.zip", zipOf(under("", answer("snake"))));
    const refusal = bullseye(["class", "snake", "--out", "out"], { cwd });
    expect(refusal).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Choose another --out for snake\.\n$/),
    });
    expect(
      bullseye(["class", "snake", "--out", "out", "--assignment", "darts"], { cwd }).stdout,
    ).toContain("The earlier hand-in still counts");
    expect(scores()).toEqual(["90", "93"]);
  });

  test("a rubric that is rejected is not kept", () => {
    write(
      "rubric.json",
      fs
        .readFileSync(inPackage("spec/darts/rubric.json"), "utf8")
        .replace("dart-spread", "dart-sprad"),
    );
    expect(gradeClass("--rubric", "rubric.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("dart-sprad"),
    });
    expect(gradeClass().status).toBe(0);
  });

  test("the instructor's files and edits stay, and so do the grades from before a change", () => {
    write("out/similar/1.html", "mine");
    write(
      "out/feedback/1001.html",
      read("out/feedback/1001.html").replace("</h1>", "</h1>See me."),
    );
    expect(gradeClass("--late", "none").stdout).toMatch(
      /kept as out.earlier.grades\.before-1\.csv[^]*1001\.html had been changed/,
    );
    expect([
      read("out/similar/1.html"),
      read("out/feedback/1001.edited-1.html"),
      read("out/earlier/grades.before-1.csv"),
    ]).toEqual([
      "mine",
      expect.stringContaining("See me."),
      expect.stringContaining("1001,sampleana,90"),
    ]);
  });

  test("a student whose record is damaged, and who is not in the download, keeps their name and score", () => {
    remove("in/samplebo_1002_5002_darts.zip");
    write("out/results/1002.json", "");
    for (let run = 0; run < 2; run++) {
      expect(gradeClass().stdout).toContain("samplebo (1002): The record of this hand-in was lost");
      expect(grades()[1002]).toMatchObject({ name: "samplebo", score: "93" });
    }
  });
});

test.each(["similar/1.html", "gallery/1001.png"])(
  "a new --out that holds %s is refused, and untouched",
  (file) => {
    const { cwd, gradeClass, read } = term({ ...CLASS, [`out/${file}`]: "mine" });
    expect(gradeClass()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would be overwritten"),
    });
    expect([read(`out/${file}`), fs.readdirSync(path.join(cwd, "out"))]).toEqual([
      "mine",
      [path.dirname(file)],
    ]);
  },
);

test("an --out that is a link to the download is refused", () => {
  const { cwd, gradeClass } = term(CLASS);
  fs.symlinkSync(path.join(cwd, "in"), path.join(cwd, "out"), "junction");
  expect(gradeClass()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a link to it"),
  });
  expect(fs.readdirSync(path.join(cwd, "in"))).toHaveLength(2);
});
