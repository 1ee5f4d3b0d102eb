// The framework knows the course only through course.json and its folders.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { readTexts } from "../../grader/base/files";
import { loadCourse } from "../../grader/course/course";
import { inPackage } from "../../grader/node/paths";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import { course } from "../support/kit";

function kitWithout(...names: string[]): string {
  const kit = copyOfKit();
  for (const name of names)
    for (const folder of ["games", "solution", "spec", "starter"])
      fs.rmSync(path.join(kit, folder, name), { recursive: true, force: true });
  return kit;
}

test("deleting an assignment's folders leaves a working kit", () => {
  const kit = kitWithout("darts");
  expect(JSON.parse(inKit(kit, ["grade", "solution/snake", "--json"]).stdout).score).toBe(100);
  expect(inKit(kit, ["render", "tower-defense", "--out", "field.png"]).status).toBe(0);
  expect(inKit(kit, ["simulate", "snake", "--foods", "1"]).stdout).toContain('"foods": 1');
  expect(inKit(kit, ["play", "darts"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("choose snake, tower-defense or testing"),
  });
  expect(inKit(kit, ["release", "student", "--out", "edition"]).status).toBe(0);
  expect(fs.readdirSync(path.join(kit, "edition/notebooks"))).toEqual(course.lessons.slice(6));
  expect(loadCourse(kit).assignmentNames).toEqual(["snake", "tower-defense", "testing"]);
});

test("with no assignment at all, every command has its help, and names none", () => {
  const kit = kitWithout(...course.assignmentNames);
  const commands = [...inKit(kit, ["--help"]).stdout.matchAll(/^ {2}(\w+) /gm)];
  expect(commands.length).toBeGreaterThan(9);
  for (const [, name] of commands)
    expect([name, inKit(kit, [name, "--help"])]).toMatchObject([
      name,
      { status: 0, stdout: expect.not.stringMatching(/darts|snake|tower/i) },
    ]);
  expect(inKit(kit, ["grade", "."])).toMatchObject({
    status: 2,
    stderr: "The course has no assignment yet.\n",
  });
});

test("no string in the framework names an assignment", () => {
  const naming = /["'`\/](darts|snake|tower-defense)["'`\/]/;
  const files = ["grader", "kit"].flatMap((folder) => readTexts(inPackage(folder)));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter(({ text }) => naming.test(text)).map(({ name }) => name)).toEqual([]);
});
