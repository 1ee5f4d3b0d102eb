// A small JavaScript project, graded in a new process, beside its own `npm test` under jest.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { inPackage, writeWhole } from "../../grader/node";
import { namesInKit } from "../../kit/authoring/package/kit-package";
import { measure } from "./measure";

const SUBJECTS = ["sum", "largest", "count"];
const TESTS_OF_EACH = 8;

const BODIES: Record<string, string> = {
  sum: "values.reduce((total, value) => total + value, 0)",
  largest: "Math.max(...values)",
  count: "values.length",
};

/** Each subject gives the same for a list of ones, but for `largest`. */
function testsOf(subject: string): string {
  const tests = Array.from({ length: TESTS_OF_EACH }, (_, index) => {
    const expected = subject === "largest" ? 1 : index + 1;
    return `test("of ${index + 1}", () => expect(${subject}(Array(${index + 1}).fill(1))).toBe(${expected}));`;
  });
  return `const ${subject} = require("../src/${subject}");\n${tests.join("\n")}\n`;
}

/** @param isSolved whether it is an answer, with a comment of its own so that no cache has seen it */
function writeProject(folder: string, isSolved: boolean): void {
  writeWhole(path.join(folder, "package.json"), '{ "scripts": { "test": "jest" } }');
  for (const subject of SUBJECTS) {
    const body = isSolved ? `${BODIES[subject]}; // ${randomUUID()}` : "undefined;";
    writeWhole(path.join(folder, "src", `${subject}.js`), `module.exports = (values) => ${body}\n`);
    writeWhole(path.join(folder, "test", `${subject}.test.js`), testsOf(subject));
  }
}

/** The two take turns. The first round fills each one's caches, and does not count. */
export async function projectSeconds(
  scratch: string,
  rounds: number,
): Promise<{ jest: number[]; ours: number[] }> {
  const [course, answer] = ["course", "answer"].map((name) => path.join(scratch, name));
  // A course has the kit installed. A clone would first look whether its sources have changed.
  const kit = path.join(course, "node_modules", "bullseye-kit");
  for (const name of namesInKit()) fs.cpSync(inPackage(name), path.join(kit, name));
  const grade = "node node_modules/bullseye-kit/bin/bullseye.js grade";
  writeWhole(path.join(course, "course.json"), '{ "formatVersion": 1, "title": "Bench" }');
  writeWhole(path.join(course, "package.json"), JSON.stringify({ scripts: { grade } }));
  writeProject(path.join(course, "starter", "lists"), false);
  fs.symlinkSync(inPackage("node_modules"), path.join(scratch, "node_modules"), "junction");
  const secondsOf = async (args: string[], folder: string, expected: string): Promise<number> => {
    const isRight = (status: number | null, output: string): boolean =>
      status === 0 && output.includes(expected);
    return (
      await measure(process.execPath, [process.env.npm_execpath ?? "", ...args], folder, isRight)
    ).seconds;
  };
  const [jest, ours]: number[][] = [[], []];
  for (let round = 0; round <= rounds; round++) {
    writeProject(answer, true);
    jest.push(await secondsOf(["test"], answer, `${SUBJECTS.length * TESTS_OF_EACH} passed`));
    ours.push(await secondsOf(["run", "grade", "--", answer], course, "Score: 100/100"));
  }
  return { jest: jest.slice(1), ours: ours.slice(1) };
}
