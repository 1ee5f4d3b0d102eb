import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../kit/base/paths";
import { newPage } from "../support/browser";
import { answer, bullseye, filesOf, folderWith, run, under, userEnvironment } from "../support/kit";

const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");

test("reset restores a file and keeps every earlier version", () => {
  const work = folderWith({ "darts/Dart.ts": "first" });
  const env = { BULLSEYE_WORK: work };
  expect(bullseye(["reset", "dart.ts"], { env }).stdout).toContain("Dart.ts.1.bak");
  fs.writeFileSync(path.join(work, "darts/Dart.ts"), "second");
  bullseye(["reset", path.join(work, "darts/Dart.ts")], { env });
  expect(["Dart.ts", "Dart.ts.1.bak", "Dart.ts.2.bak"].map((file) => read(work, "darts", file))).toEqual([read(inPackage("starter/darts/Dart.ts")), "first", "second"]);
  expect(bullseye(["reset", "02-dart.ipynb"], { env }).status).toBe(0);
  expect(read(work, "02-dart.ipynb")).toBe(read(inPackage("notebooks/02-dart.ipynb")));
  expect(bullseye(["reset", "../package.json"], { env })).toMatchObject({ status: 2, stderr: expect.stringContaining("not a starter file") });
});

test("submit packs the files that count, lists them, and grades the archive", () => {
  const files = answer("darts", { replace: { "const ARM = 6;": 'import { ARM } from "./sizes";' }, files: { "sizes.ts": "export const ARM = 6;", "scratch.ts": "<oops" } });
  const work = folderWith(under("darts/", files));
  const { status, stdout } = bullseye(["submit"], { env: { BULLSEYE_WORK: work } });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/correctness 80\/80[^]*Warning: The header of sizes\.ts/)]);
  expect(run("tar", ["-tzf", path.join(work, "hand-in/darts.tgz")]).stdout.split("\n").filter((name) => name.endsWith(".ts")).sort())
    .toEqual(["darts/Dart.ts", "darts/DartBoard.ts", "darts/DartsGame.ts", "darts/sizes.ts"]);
  expect(read(work, "hand-in/darts-listing.html")).toContain("export const ARM = 6;");
});

test("submit warns of a missing file and an unfilled header", () => {
  const work = folderWith(under("darts/", filesOf("starter", "darts").slice(0, 2)));
  expect(bullseye(["submit", "darts"], { env: { BULLSEYE_WORK: work } }).stdout).toMatch(/Warning: DartsGame\.ts is missing\.\nWarning: The header of Dart\.ts is not filled in\./);
});

test("submit packs a student's game as it is, and says when there is none", () => {
  const work = folderWith(under("tower-defense/", answer("tower-defense")));
  const submit = () => bullseye(["submit", "tower-defense"], { env: { BULLSEYE_WORK: work } }).stdout;
  expect(submit()).toContain("Warning: There is no .xml file in");
  const game = "<GameConfiguration>\r\n</GameConfiguration>";
  fs.writeFileSync(path.join(work, "tower-defense/My Game.XML"), game);
  expect(submit()).not.toContain(".xml");
  expect(run("tar", ["-xzOf", path.join(work, "hand-in/tower-defense.tgz"), "tower-defense/My Game.XML"]).stdout).toBe(game);
});

test("--watch regrades on save, with the next task and no deduction", async () => {
  const folder = folderWith(answer("darts", { replace: { "let total = 0": "const total = 0" } }));
  const child = spawn(process.execPath, [inPackage("bin/bullseye.js"), "grade", folder, "--watch"], { env: userEnvironment() });
  const nextReport = () => new Promise<string>((resolve) => child.stdout.once("data", (data) => resolve(String(data))));
  try {
    const first = await nextReport();
    expect(first).toContain("Next: Mend the compiler error at DartsGame.ts, line 35.");
    expect(first).not.toContain("minus 70");
    fs.writeFileSync(path.join(folder, "DartsGame.ts"), answer("darts")[2].text);
    expect(await nextReport()).toContain("Score: 100/100");
  } finally {
    child.kill();
  }
});

test("--html is one page with the wrong drawing beside the right one, and the student's text stays text", async () => {
  const attack = "</div><script>document.title = 'owned'</script><img src=x onerror=alert(1)>";
  const cwd = folderWith(answer("darts", { replace: { "ctx.arc(centre, centre,": `console.log("${attack}"); ctx.arc(this.radiusOf(ring), this.radiusOf(ring),` } }));
  expect(bullseye(["grade", ".", "--html", "report.html"], { cwd }).status).toBe(0);
  const { page } = await newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path.join(cwd, "report.html")).href);
  const card = page.locator(".card", { hasText: "one interval smaller" }).last();
  expect(await card.locator("img").evaluateAll((images: HTMLImageElement[]) => images.map((image) => [image.alt.split(" ")[0], image.naturalWidth]))).toEqual([["Yours", 300], ["Expected", 300]]);
  expect(await card.textContent()).toContain(attack);
  expect([await page.locator("script").count(), requests.filter((url) => !url.startsWith("data:")).length]).toEqual([0, 1]);
});
