import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { filesUnder } from "../../grader/node/paths";
import { openKernel } from "../../tools/kernel-client";
import { followMemory } from "../../tools/memory";
import { tarOf } from "../support/archives";
import { installLent } from "../support/copy-of-kit";
import { answer, bullseye, filesOf, folderWith, run, under, userEnvironment } from "../support/kit";
import { firstStepInPanel } from "../support/panel";
import { serving } from "../support/lab";

describe("the students' edition", () => {
  const kit = path.join(folderWith(), "course");

  test("holds no solution, hidden check or specimen, and a second release changes nothing", () => {
    expect(bullseye(["release", "student", "--out", kit]).status).toBe(0);
    const files = filesUnder(kit);
    expect(
      files.filter((file) =>
        /^(solution|test|dist|grader|kit)\/|hidden\.spec|^spec\/.*\/(specimens|sample)\//.test(
          file,
        ),
      ),
    ).toEqual([]);
    const secrets =
      /Math\.floor\(widestInterval\)|function widestInterval|OPPOSITES\[this\.lastMove\]|class Slowing/;
    expect(
      files.filter((file) => secrets.test(fs.readFileSync(path.join(kit, file), "utf8"))),
    ).toEqual([]);
    const links = [
      ...fs.readFileSync(path.join(kit, "README.md"), "utf8").matchAll(/\]\((?!https:)([^)#]+)/g),
    ].map(([, target]) => target);
    expect([links.length > 2, links.filter((link) => !files.includes(link))]).toEqual([true, []]);
    expect(bullseye(["release", "student", "--out", kit])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("is up to date"),
    });
  });

  test("installs itself, runs its lessons, grades and submits, and says what its score covers", async () => {
    const env = { BULLSEYE_WORK: "", BULLSEYE_RENDERER: "@napi-rs/canvas" };
    const npm = (...args: string[]) => run("npm", ["run", "-s", ...args], { cwd: kit, env });
    expect(npm("grade")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Installing[^]*run npm start/),
    });
    expect(
      ["luxon", "prettier", "typescript"].map((name) =>
        fs.existsSync(path.join(kit, "node_modules", name)),
      ),
    ).toEqual([false, false, true]);
    const lab = await serving(["start"], env, path.join(kit, "bin/bullseye.js"), kit);
    try {
      for (const { name, text } of answer("darts"))
        fs.writeFileSync(path.join(kit, "work/darts", name), text);
      const kernel = await openKernel(lab.address);
      const { cells } = JSON.parse(
        fs.readFileSync(path.join(kit, "work/04-clamping.ipynb"), "utf8"),
      );
      let last;
      for (const cell of cells.filter((each: { cell_type: string }) => each.cell_type === "code"))
        last = await kernel.run(cell.source.join(""));
      expect(last?.shown).toContain("Every check of this step passes");
      expect(await firstStepInPanel(lab.address)).toContain("The dart");
    } finally {
      await lab.stop();
    }
    expect(JSON.parse(npm("grade", "--", "--json").stdout)).toMatchObject({
      score: 100,
      scope: "visible",
    });
    expect(npm("submit").stdout).toContain("This score covers the visible checks");
    expect(npm("render", "--", "darts", "--out", "mine.png").status).toBe(0);
    fs.appendFileSync(path.join(kit, "work/darts/Dart.ts"), "export const Odd_name = 1;\n");
    expect(run("npx", ["eslint", "work/darts"], { cwd: kit, env })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("@typescript-eslint/naming-convention"),
    });
  });
});

describe("the Gradescope autograder", () => {
  const root = folderWith({
    "late.json": '{ "due": "2000-01-01", "zone": "UTC", "percentPerDay": 10 }',
  });
  const env = { AUTOGRADER_ROOT: root };

  async function autograde(submission: Record<string, string | Buffer>, createdAt: string) {
    fs.rmSync(path.join(root, "submission"), { recursive: true, force: true });
    fs.cpSync(folderWith(submission), path.join(root, "submission"), { recursive: true });
    fs.writeFileSync(
      path.join(root, "submission_metadata.json"),
      JSON.stringify({
        created_at: createdAt,
        assignment: { due_date: "2026-10-09T23:59:00.000000-07:00" },
      }),
    );
    const child = spawn(path.join(root, "source/run_autograder"), { env: userEnvironment(env) });
    const stopFollowing = followMemory(child.pid);
    await once(child, "exit");
    const peak = stopFollowing();
    expect([peak > 0, peak < 768]).toEqual([true, true]);
    return JSON.parse(fs.readFileSync(path.join(root, "results/results.json"), "utf8"));
  }

  test("grades loose files and archives within 768 MB, with lateness from the metadata", async () => {
    expect(
      bullseye(
        [
          "release",
          "gradescope",
          "--assignment",
          "darts",
          "--late",
          "late.json",
          "--out",
          "grader.zip",
        ],
        { cwd: root },
      ).status,
    ).toBe(0);
    expect(run("unzip", ["-q", "grader.zip", "-d", "source"], { cwd: root }).status).toBe(0);
    installLent(path.join(root, "source/bullseye"));
    expect(run(path.join(root, "source/setup.sh"), [], { env }).status).toBe(0);
    const onTime = await autograde(under("", filesOf("spec/darts/sample")), "2026-10-10T06:59:30Z");
    expect(onTime).toMatchObject({
      score: 93,
      output_format: "text",
      tests: expect.arrayContaining([
        expect.objectContaining({
          status: "failed",
          output: expect.stringContaining("exactly on the line"),
        }),
      ]),
    });
    expect(
      await autograde(
        { "darts.tgz": tarOf(under("darts/", answer("darts"))) },
        "2026-10-11T00:30:00-07:00",
      ),
    ).toMatchObject({ score: 80 });
  });

  test("gives the 0 that Gradescope needs for what it cannot read, and asks for a resend", async () => {
    const results = await autograde({ "Dart.java": "" }, "2026-10-09T00:00:00Z");
    expect([results.score, results.output]).toEqual([
      0,
      expect.stringMatching(/NOT GRADED\. Please resend[^]*Java/),
    ]);
  });
});
