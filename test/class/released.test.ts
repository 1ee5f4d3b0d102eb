// What release 4ae7033 stored opens whole.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { unzipSync } from "fflate";
import { zipOf } from "../support/archives";
import { term, wordsOf } from "../support/class";
import { bullseye } from "../support/kit";

/** On another computer, where the files that its runs were given are not. */
function opened(name: string) {
  const folder = term({});
  fs.cpSync(inPackage("test/fixtures/release-2", name), folder.cwd, { recursive: true });
  folder.write(
    "results/class.json",
    folder.read("results/class.json").replaceAll("/tmp/sample-term", "/gone"),
  );
  return { ...folder, run: (...args: string[]) => bullseye(args, { cwd: folder.cwd }).stdout };
}

test("a half-marked capstone keeps its marks and its excusal, and its comments follow a later resend", () => {
  const { cwd, run, rows, grades, read, write } = opened("capstone");
  run("term", "results");
  expect(rows("term-results/term.csv").map((row) => row["tower-defense"])).toEqual([
    "95.5",
    "unmarked",
    "excused",
  ]);
  expect(run("mark", "results", "--write")).not.toMatch(
    /edited|damaged|changed since it was marked/,
  );
  expect(grades("results")[1]).toMatchObject({
    score: "95.5",
    hand_review: "9.5",
    comment_points: "-2",
  });

  // Canvas has the 100s that the first run gave before anyone was marked. They are ours, and nobody's typing.
  write("export.csv", read("export.csv").replace(/(,[43],)\n/g, "$1100.00\n"));
  expect(run("class", "download", "--out", "results", "--gradebook", "export.csv")).toMatch(
    /Sample, Ana \(1\) from 100 to 95.5[^]*still holds an earlier grade.*Sample, Bo \(2\), 100/,
  );

  const files = unzipSync(fs.readFileSync(path.join(cwd, "download/sampleana_1_51_work.zip")));
  write(
    "download/sampleana_1_61_work.zip",
    zipOf({ ...files, "Savings.ts": `\n\n${Buffer.from(files["Savings.ts"])}` }),
  );
  run("class", "download", "--out", "results");
  expect(wordsOf(read("results/feedback/1.html"))).toContain(
    "Savings.ts, line 14: −2 A sample comment",
  );
});

test("a Moodle grade that it got wrong, and that was imported, is corrected", () => {
  const { run, rows, grades } = opened("moodle");
  expect(run("mark", "results", "--write")).toContain("Omar Override (11): 70 -> 100");
  run("mark", "results", "--write");
  const imported = inPackage("test/fixtures/moodle/solo-worksheet-after-import.csv");
  run("class", "download", "--out", "results", "--late", "late.json", "--gradebook", imported);
  expect(rows("results/gradebook-filled.csv")).toMatchObject([
    { Identifier: "Participant 11", Grade: "50" },
  ]);
  expect(grades("results")[11].score).toBe("100");
});
