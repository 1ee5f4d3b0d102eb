// The kit on Node's Windows build, under Wine. Every score must be the one that Linux gives.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import { filesUnder, inPackage } from "../../grader/node/paths";
import type { Graded } from "../../grader/result";
import { term, WEEK } from "../support/class";
import { kernelSockets } from "../support/kernel-sockets";
import { answer, bullseye, course, folderWith, sharedGrader } from "../support/kit";
import { openPicture } from "../support/pixels";
import { home, startNode, windowsKit, windowsPath } from "../support/windows";

let kit: string;
beforeAll(() => void (kit = windowsKit()));

const onWindows = (...args: string[]) =>
  startNode([windowsPath(path.join(kit, "bin/bullseye.js")), ...args], home).ended;
const put = (folder: string, place: string) =>
  fs.cpSync(folder, path.join(home, place), { recursive: true });
const verdicts = ({ score, checks, style, compileErrors }: Graded) => ({
  score,
  style,
  compileErrors,
  checks: checks.map(({ id, status, hint }) => [id, status, hint ?? null]),
});

test.each([
  ...course.assignmentNames.map((name) => [name, inPackage("solution", name)]),
  ["the sample, with its style findings", inPackage("spec/darts/sample")],
  ["a type error", folderWith(answer("darts", { replace: { "let total": "const total" } }))],
  [
    "an endless loop, and endless recursion",
    folderWith(
      answer("darts", {
        bodies: {
          "Dart.draw": "for (;;) console.log(1);",
          "DartBoard.score": "return this.score(x, y);",
        },
      }),
    ),
  ],
])("grade: %s", async (name, folder) => {
  put(folder, `à noter/${name}`);
  const { status, stdout, stderr } = await onWindows("grade", `à noter\\${name}`, "--json");
  expect([status, stderr]).toEqual([0, ""]);
  expect(verdicts(JSON.parse(stdout))).toEqual(
    verdicts((await sharedGrader().grade(course, folder)) as Graded),
  );
});

test("render draws the board and its text", async () => {
  expect((await onWindows("render", "darts", "--seed", "21", "--out", "partie é.png")).status).toBe(
    0,
  );
  const cwd = folderWith();
  bullseye(["render", "darts", "--seed", "21", "--out", "game.png"], { cwd });
  const [theirs, ours] = await Promise.all(
    [path.join(home, "partie é.png"), path.join(cwd, "game.png")].map(openPicture),
  );
  expect([theirs.size, theirs.colourAt(150, 10)]).toEqual([ours.size, ours.colourAt(150, 10)]);
  expect(theirs.coloursIn(100, 305, 100, 30)).toBeGreaterThan(10);
});

test("submit packs an archive that Linux gives the same score", async () => {
  put(inPackage("spec/darts/sample"), "kit/work/darts");
  expect((await onWindows("submit")).stdout).toContain("Score: 93/100");
  expect(
    await sharedGrader().grade(course, path.join(kit, "work/hand-in/darts.tgz")),
  ).toMatchObject({
    score: 93,
    notes: ["Found the files in darts/."],
  });
});

test("class writes the same sheets, and a second run keeps them", async () => {
  const linux = term(
    Object.fromEntries(
      Object.entries(WEEK).map(([name, content]) => [name.replace(/[<>]/g, ""), content]),
    ),
  );
  put(linux.cwd, ".");
  const flags = ["--late", "late.json", "--gradebook", "export.csv"];
  linux.gradeClass(...flags);
  expect(
    (await onWindows("class", "in", "--out", "résultats", "--jobs", "1", ...flags)).status,
  ).toBe(0);
  expect((await onWindows("class", "in", "--out", "résultats")).stdout).toMatch(
    /Graded 0 in this run(?![^]*(edited|changed|moved))/,
  );
  for (const sheet of ["grades.csv", "gradebook-filled.csv"])
    expect(fs.readFileSync(path.join(home, "résultats", sheet), "utf8")).toBe(
      linux.read(`out/${sheet}`),
    );
});

test("release student writes the same files", async () => {
  const ours = path.join(folderWith(), "edition");
  bullseye(["release", "student", "--out", ours]);
  expect((await onWindows("release", "student", "--out", "pour élèves")).status).toBe(0);
  expect(filesUnder(path.join(home, "pour élèves"))).toEqual(filesUnder(ours));
});

test("advice names npm.cmd and the remedies of Windows, and conda is found behind its .bat", async () => {
  expect((await onWindows("grade", "--help")).stdout).toContain("Example: npm.cmd run grade --");
  expect((await onWindows("doctor")).stdout).toMatch(/^(?![^]*apt-get)[^]*winget install/);
  put(folderWith({ "condabin/conda.bat": "", "Scripts/conda.exe": "" }), "Miniconda");
  const script = "process.env.PATH = process.argv[2]; require(process.argv[1]).findConda()";
  const { stdout } = await startNode(
    [
      "-p",
      script,
      ...[path.join(kit, "kit/setup/python.js"), path.join(home, "Miniconda/condabin")].map(
        windowsPath,
      ),
    ],
    home,
  ).ended;
  expect(stdout.trim()).toBe(windowsPath(path.join(home, "Miniconda/Scripts/conda.exe")));
});

test("a file that another program holds is waited for, and then named", async () => {
  // 0x10000000 opens a file for nobody else, as Excel does.
  const script = `const { renameSync } = fs;
    let afterFailure;
    fs.renameSync = (from, to) => { try { renameSync(from, to); } catch (error) { afterFailure?.(); throw error; } };
    const { writeWhole } = require(process.argv[1]);
    writeWhole("held.csv", "old");
    const held = fs.openSync("held.csv", 0x10000000);
    try { writeWhole("held.csv", "lost"); } catch (error) { console.log(error.message); }
    afterFailure = () => fs.closeSync(held);
    writeWhole("held.csv", "new");`;
  const { stdout } = await startNode(
    ["-e", script, windowsPath(path.join(kit, "dist/grader/node/files.js"))],
    home,
  ).ended;
  expect([stdout, fs.readFileSync(path.join(home, "held.csv"), "utf8")]).toEqual([
    expect.stringContaining("such as Excel has it open"),
    "new",
  ]);
});

test("the kernel runs cells and checks, stops a loop for the ■ button, and shuts down", async () => {
  put(inPackage("solution/darts"), "kit/work/darts");
  const kernel = await kernelSockets();
  fs.writeFileSync(path.join(home, "connection.json"), JSON.stringify(kernel.connection));
  const args = [
    path.join(kit, "dist/kit/jupyter/desktop-kernel/main.js"),
    path.join(home, "connection.json"),
  ].map(windowsPath);
  const { child, ended } = startNode(args, path.join(kit, "work"));
  try {
    await kernel.untilReady();
    expect(
      await kernel.run(
        'import { DartBoard } from "./darts/DartBoard";\nconst board = new DartBoard(300, 70);\nboard.score(150, 150)',
      ),
    ).toBe("50");
    expect(
      await kernel.run('import { check } from "bullseye-kit/notebook";\ncheck("scoring")'),
    ).toContain("Every check of this step passes");
    for (const waiting of ["for (;;);", "await new Promise(() => {});"]) {
      let pressed: Promise<unknown> | undefined;
      expect(
        await kernel.run(
          `console.log("begun"); ${waiting}`,
          () => void (pressed ??= kernel.interrupt()),
        ),
      ).toBe("begun\nStopped.");
    }
    expect(await kernel.run("board.score(0, 0)")).toBe("0");
    fs.writeFileSync(
      path.join(kit, "work/darts/DartBoard.ts"),
      answer("darts", { bodies: { "DartBoard.score": "return x + y;" } })[1].text,
    );
    expect(await kernel.run("new DartBoard(300, 70).score(1, 2)")).toBe("3");
    await kernel.shutDown();
    await ended;
  } finally {
    kernel.close();
    child.kill("SIGKILL");
  }
});
