// Plants marked text wherever an instructor keeps secrets, and searches every byte that is built.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { unzipSync } from "fflate";
import { writeWhole } from "../../grader/node/files";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { bullseye, folderWith } from "../support/kit";
import { notebook } from "../support/notebooks";
import { SUMS } from "../support/own-course";

const MARK = "PLANTED_SECRET";

function* contentsOf(name: string, bytes: Buffer): Generator<[string, Buffer]> {
  yield [name, bytes];
  if (bytes.subarray(0, 2).equals(Buffer.from([0x1f, 0x8b])))
    yield* contentsOf(name, gunzipSync(bytes));
  if (bytes.subarray(0, 4).toString("latin1") !== "PK\x03\x04") return;
  for (const [entry, inside] of Object.entries(unzipSync(bytes)))
    yield* contentsOf(`${name}: ${entry}`, Buffer.from(inside));
}

function holdersOf(text: string, folder: string): string[] {
  const all = filesUnder(folder).flatMap((file) => [
    ...contentsOf(file, fs.readFileSync(path.join(folder, file))),
  ]);
  return all
    .filter(([name, bytes]) => name.includes(text) || bytes.includes(text))
    .map(([name]) => name);
}

/** The bundled course with only darts out, and an assignment with ordinary tests beside it. */
function plantedCourse(): string {
  const course = path.join(folderWith(), "course");
  expect(bullseye(["init", course]).status).toBe(0);
  const inCourse = (file: string) => path.join(course, file);
  const settings = JSON.parse(fs.readFileSync(inCourse("course.json"), "utf8"));
  for (const entry of settings.assignments) entry.released = entry.name === "darts";
  // As code, since a bundler drops comments.
  const code = `\nexport const planted = "${MARK}";\n`;
  const added = {
    "course.json": `// ${MARK}\n${JSON.stringify(settings)}`,
    "starter/sums/sums.ts": SUMS.stub,
    "solution/sums/sums.ts": SUMS.right,
    "spec/sums/rubric.json": `// ${MARK}\n{ "formatVersion": 1 }`,
    "spec/sums/handout.md": "Read [the table](tables/for%20you.csv). Not answer-key.md.",
    "spec/sums/tables/for you.csv": "PLANTED_PUBLIC",
    "spec/sums/sums.test.ts": `// See answer-key.md\n${SUMS.tests}`,
    "spec/sums/sums.hidden.test.ts": `import cases from "./cases.json";\ntest("${MARK}", () => expect(cases).toHaveLength(1));`,
    "spec/sums/cases.json": `["${MARK}"]`,
    "notebooks/sums-solution.ipynb": notebook(MARK),
    ...Object.fromEntries(
      `spec/sums/answer-key.md spec/sums/tables/marks.csv spec/darts/notes.txt spec/darts/judges/unused.ts
      spec/ideas/next-year.md starter/draft/draft.ts games/darts/notes.md games/darts/given/notes.md docs/staff.md
      notebooks/notes.md results/grades.csv`
        .split(/\s+/)
        .map((file) => [file, code]),
    ),
  };
  for (const [file, text] of Object.entries(added)) writeWhole(inCourse(file), text);
  const secret =
    /^solution\/|\.hidden\.|^(starter|spec|games)\/(snake|tower-defense)\/|^spec\/darts\/(sample|vary)/;
  for (const file of filesUnder(course).filter((each) => secret.test(each) && each.endsWith(".ts")))
    fs.appendFileSync(inCourse(file), code);
  return course;
}

test("an edition and a site hold nothing that is secret or unreleased, and release names what it left", () => {
  const cwd = plantedCourse();
  for (const kind of ["student", "site"]) {
    const out = path.join(folderWith(), kind);
    const { status, stdout, stderr } = bullseye(["release", kind, "--out", out], { cwd });
    expect([status, stderr]).toEqual([0, expect.anything()]);
    expect(holdersOf(MARK, out)).toEqual([]);
    // A game's record of the first release has the starters' text too.
    for (const unreleased of ["Not started: randomFreeCell", "HomingMovement", "07-snake-moving"])
      expect(holdersOf(unreleased, out)).toEqual([]);
    // The search does find what is meant to be there, also inside the site's archives.
    for (const released of ["PLANTED_PUBLIC", "Not started: add"])
      expect(holdersOf(released, out)).not.toEqual([]);
    for (const left of ["spec/sums/answer-key.md", "games/darts/notes.md", "sums-solution.ipynb"])
      expect(stdout).toContain(left);
  }
  expect(fs.readFileSync(inPackage("starter/snake/Food.ts"), "utf8")).toContain(
    "Not started: randomFreeCell",
  );
});
