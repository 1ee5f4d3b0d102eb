import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { extract } from "tar";
import { writeWhole } from "../../grader/node/files";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { answer, bullseye, filesOf, folderWith, under, userEnvironment } from "../support/kit";

const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");

function unpacked(work: string, assignment: string): string {
  const cwd = folderWith();
  extract({ cwd, file: path.join(work, "hand-in", `${assignment}.tgz`), sync: true });
  return cwd;
}

test("reset restores a file and keeps every earlier version", () => {
  const work = folderWith({ "darts/Dart.ts": "first" });
  const env = { BULLSEYE_WORK: work };
  expect(bullseye(["reset", "dart.ts"], { env }).stdout).toMatch(
    /Dart\.ts\.1\.bak[^]*close it without saving/,
  );
  fs.writeFileSync(path.join(work, "darts/Dart.ts"), "second");
  bullseye(["reset", path.join(work, "darts/Dart.ts")], { env });
  expect(
    ["Dart.ts", "Dart.ts.1.bak", "Dart.ts.2.bak"].map((file) => read(work, "darts", file)),
  ).toEqual([read(inPackage("starter/darts/Dart.ts")), "first", "second"]);
  expect(bullseye(["reset", "02-dart.ipynb"], { env }).status).toBe(0);
  expect(read(work, "02-dart.ipynb")).toBe(read(inPackage("notebooks/02-dart.ipynb")));
  expect(bullseye(["reset", "../package.json"], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a starter file"),
  });
});

test("submit packs the files that count, lists them, and grades the archive", () => {
  const files = answer("darts", {
    replace: { "const ARM = 6;": 'import { ARM } from "./sizes";' },
    files: { "sizes.ts": "export const ARM = 6;", "scratch.ts": "<oops" },
  });
  const work = folderWith(under("darts/", files));
  const { status, stdout } = bullseye(["submit"], { env: { BULLSEYE_WORK: work } });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/correctness 80\/80[^]*Warning: The header of sizes\.ts/),
  ]);
  expect(filesUnder(unpacked(work, "darts"))).toEqual([
    "darts/Dart.ts",
    "darts/DartBoard.ts",
    "darts/DartsGame.ts",
    "darts/sizes.ts",
  ]);
  expect(read(work, "hand-in/darts-listing.html")).toContain("export const ARM = 6;");
});

test("submit warns of a missing file and an unfilled header", () => {
  const work = folderWith(under("darts/", filesOf("starter", "darts").slice(0, 2)));
  expect(bullseye(["submit", "darts"], { env: { BULLSEYE_WORK: work } }).stdout).toMatch(
    /Warning: DartsGame\.ts is missing\.\nWarning: The header of Dart\.ts is not filled in\./,
  );
});

test("submit packs a student's game as it is, and says when there is none", () => {
  const work = folderWith(under("tower-defense/", answer("tower-defense")));
  const submit = () =>
    bullseye(["submit", "tower-defense"], { env: { BULLSEYE_WORK: work } }).stdout;
  expect(submit()).toMatch(/Next: There is no \.xml file in[^]*Warning: There is no \.xml file in/);
  const game = "<GameConfiguration>\r\n</GameConfiguration>";
  fs.writeFileSync(path.join(work, "tower-defense/My Game.XML"), game);
  expect(submit()).not.toContain(".xml");
  expect(read(unpacked(work, "tower-defense"), "tower-defense/My Game.XML")).toBe(game);
});

test("submit says when a game's draft is newer than its file", () => {
  const draft = JSON.stringify(["draft", JSON.stringify({ isSaved: false })]);
  const work = folderWith(under("tower-defense/", answer("tower-defense")));
  writeWhole(path.join(work, ".bullseye/games/tower-defense/a.json"), draft);
  writeWhole(path.join(work, ".bullseye/games/tower-defense/b.json"), "[damaged");
  expect(bullseye(["submit"], { env: { BULLSEYE_WORK: work } }).stdout).toContain(
    "Warning: The game's editor has a draft",
  );
});

test.each([
  ["darts/Pfeil.ts", "Pfeil.ts seems to be Dart.ts under another name"],
  ["darts/Dart", "Dart seems to be Dart.ts under another name"],
  ["snake/Dart.ts", "snake/Dart.ts seems to be darts/Dart.ts in another folder"],
])("with Dart.ts as %s, submit packs nothing and leaves no earlier archive", (place, cause) => {
  const [dart, ...others] = answer("darts");
  const work = folderWith(under("darts/", others));
  writeWhole(path.join(work, place), dart.text);
  writeWhole(path.join(work, "hand-in/darts.tgz"), "earlier");
  expect(bullseye(["submit", "darts"], { env: { BULLSEYE_WORK: work } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Nothing was packed. ${cause}`),
  });
  expect(filesUnder(path.join(work, "hand-in"))).toEqual(["darts.tgz.1.bak"]);
});

test("a review that is too large to show is named, and still handed in", () => {
  const review = "A long review.\n".repeat(20_000);
  const work = folderWith(
    under("tower-defense/", answer("tower-defense", { files: { "review.md": review } })),
  );
  expect(bullseye(["grade", path.join(work, "tower-defense")]).stdout).toContain(
    "review.md is larger than 256 KB",
  );
  expect(bullseye(["submit"], { env: { BULLSEYE_WORK: work } }).stdout).not.toContain(
    "not filled in",
  );
  expect(read(unpacked(work, "tower-defense"), "tower-defense/review.md")).toBe(review);
});

test("--watch regrades on save, with the next task and no deduction", async () => {
  const folder = folderWith(answer("darts", { replace: { "let total = 0": "const total = 0" } }));
  const child = spawn(
    process.execPath,
    [inPackage("bin/bullseye.js"), "grade", folder, "--watch"],
    { env: userEnvironment() },
  );
  const nextReport = () =>
    new Promise<string>((resolve) => child.stdout.once("data", (data) => resolve(String(data))));
  try {
    const first = await nextReport();
    expect(first).toContain("Next: Fix the compiler error at DartsGame.ts, line 35.");
    expect(first).not.toContain("minus 70");
    fs.writeFileSync(path.join(folder, "DartsGame.ts"), answer("darts")[2].text);
    expect(await nextReport()).toContain("Score: 100/100");
  } finally {
    child.kill();
  }
});
