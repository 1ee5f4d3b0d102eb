import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { shippedGames } from "../../games/tower-defense/bundle";
import { loadAssignments } from "../../grader/course/assignment";
import { inPackage } from "../../grader/node/paths";
import { openKernel } from "../../tools/kernel-client";
import { course, filesOf, folderWith } from "../support/kit";
import { serving } from "../support/lab";
import { cellsOf, codeOf } from "../support/notebooks";
import { copyOfReleased, released } from "../support/released";

describe.each(["solution", "starter"])("with the %s in place", (answers) => {
  let lab: Awaited<ReturnType<typeof serving>>;
  // The last lesson has its student author a game.
  const authored =
    answers === "solution"
      ? [{ name: "tower-defense/my-game.xml", text: fs.readFileSync(shippedGames()[0], "utf8") }]
      : [];
  beforeAll(
    async () =>
      void (lab = await serving(["start"], {
        BULLSEYE_WORK: folderWith([...filesOf(answers), ...authored]),
      })),
  );
  afterAll(() => lab.stop());

  test.concurrent.each(course.lessons)("%s runs to its end", async (lesson) => {
    const kernel = await openKernel(lab.address);
    for (const code of codeOf(lesson)) {
      const { status, stdout, stderr, shown, displays } = await kernel.run(code);
      const said = stdout + shown;
      expect({ code, status, stderr }).toEqual({ code, status: "ok", stderr: "" });
      if (answers === "solution")
        expect(`${code}\n${said}`).not.toMatch(/Not yet|does not compile/);
      if (/^check\(/m.test(code))
        expect(said).toContain(
          answers === "solution" ? "Every check of this step passes" : "Not yet",
        );
      if (/^(show(?!Source)\w*|scatter|play|heatMap)\(/m.test(code) && !said.includes("Not yet"))
        expect(JSON.stringify(displays)).toMatch(/image\/(png|gif)|<iframe|<table/);
    }
    await kernel.close();
  });
});

describe("a work/ that the first release filled", () => {
  const work = copyOfReleased("work");
  let lab: Awaited<ReturnType<typeof serving>>;
  beforeAll(async () => void (lab = await serving(["start"], { BULLSEYE_WORK: work })));
  afterAll(() => lab.stop());

  test.concurrent.each(fs.readdirSync(released("work")).filter((name) => name.endsWith(".ipynb")))(
    "gets the new text of %s, whose released text still runs to its end",
    async (lesson) => {
      expect(codeOf(path.join(work, lesson))).toEqual(expect.arrayContaining(codeOf(lesson)));
      const kernel = await openKernel(lab.address);
      for (const code of codeOf(released("work", lesson))) {
        const { status, stdout, stderr, shown } = await kernel.run(code);
        expect({ code, status, stderr }).toEqual({ code, status: "ok", stderr: "" });
        expect(`${code}\n${stdout}${shown}`).not.toMatch(/Not yet|does not compile/);
      }
      await kernel.close();
    },
  );
});

test.each(course.lessons)(
  "%s is clean, shows its target when merely read, and has no dead link",
  (lesson) => {
    const cells = cellsOf(lesson);
    const text = cells.map((cell) => cell.source.join("")).join("\n");
    expect(text).not.toMatch(/solution\//);
    expect(cells.flatMap((cell) => cell.outputs ?? [])).toEqual([]);
    expect(Object.keys(cells[0].attachments ?? {})).not.toEqual([]);
    for (const [name, data] of cells.flatMap((cell) => Object.entries(cell.attachments ?? {}))) {
      const [assignment, ...file] = name.split(".");
      expect(
        Object.values(data)[0] ===
          fs.readFileSync(inPackage("spec", assignment, "pictures", file.join(".")), "base64"),
      ).toBe(true);
    }
    const links = [...text.matchAll(/(?<!!)\[[^\]\n]+\]\(([^):]+)\)/g)].map(([, target]) => target);
    expect(links).not.toEqual([]);
    expect(
      links.filter(
        (link) => !fs.existsSync(inPackage("starter", link)) && !course.lessons.includes(link),
      ),
    ).toEqual([]);
  },
);

test("every step is checked in the lesson that its feedback names", () => {
  const steps = loadAssignments(course).flatMap((assignment) => assignment.steps);
  expect(steps.length).toBeGreaterThan(10);
  for (const { id, lesson } of steps)
    expect(codeOf(lesson as string).join("\n")).toContain(`check("${id}")`);
});
