import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { Grader } from "../../grader/node/grader";
import { inPackage } from "../../grader/node/paths";
import type { Graded } from "../../grader/result";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { answer, bullseye, course, folderWith, gradeFiles, run } from "../support/kit";
import { openPicture } from "../support/pixels";

const assignment = loadAssignment(course, "darts");
const fallback = new Grader({ BULLSEYE_RENDERER: "@napi-rs/canvas" });
afterAll(() => fallback.close());

const drawsDifferently = (specimen: object) =>
  /ctx|ARM|COLOR|#[\da-f]{6}|widestInterval/.test(JSON.stringify(specimen));
const verdicts = ({ score, checks }: Graded) => ({
  score,
  checks: checks.map(({ id, status }) => `${id} ${status}`),
});

test.each(loadSpecimens(assignment).filter(drawsDifferently))(
  "both renderers give the same grade for: $name",
  async (specimen) => {
    const files = answer("darts", specimen);
    const [first, second] = await Promise.all([
      gradeFiles("darts", files),
      fallback.gradeHandIn({ assignment, files, notes: [] }) as Promise<Graded>,
    ]);
    expect([first.renderer, second.renderer]).toEqual(["node-canvas", "@napi-rs/canvas"]);
    expect(verdicts(second)).toEqual(verdicts(first));
  },
);

test("when node-canvas cannot be loaded, the other takes over and one line says so", () => {
  const folder = folderWith({
    "no-canvas.js": `
    const Module = require("node:module");
    const resolve = Module._resolveFilename;
    Module._resolveFilename = function (name, ...rest) { return resolve.call(this, name === "canvas" ? "canvas-is-absent" : name, ...rest); };`,
  });
  const { stdout, stderr } = bullseye(["grade", folderWith(answer("darts")), "--json"], {
    env: { NODE_OPTIONS: `--require "${folder}/no-canvas.js"` },
  });
  expect(JSON.parse(stdout)).toMatchObject({ score: 100, renderer: "@napi-rs/canvas" });
  expect(stderr).toMatch(/^Drawing with @napi-rs\/canvas.*\n$/);
});

test.each(["node-canvas", "@napi-rs/canvas"])(
  "%s draws the clamped board, to the half pixel",
  async (renderer) => {
    const out = path.join(folderWith(), "board.png");
    bullseye(
      ["render", "darts", "--out", out, "--size", "300", "--interval", "80", "--scale", "4"],
      { env: { BULLSEYE_RENDERER: renderer } },
    );
    const board = await openPicture(out);
    expect(board.size).toEqual([1200, 1200]);
    expect(
      [40.25, 40.75, 77.25, 113.75].map((radius) =>
        board.colourAt(600 + radius * 4 - Number(radius < 40.5), 600),
      ),
    ).toEqual(["#d9480f", "#fdf0d0", "#7fc4e8", "#1d3d63"]);
  },
);

test("both renderers give text the same width, plain, bold and narrowed", () => {
  const script = `require(process.argv[3]); const { record } = require(process.argv[1]), { Drawing } = require(process.argv[2]);
    const drawn = (font) => new Drawing(record(500, 50, (ctx) => Object.assign(ctx, { font }).fillText("Score: 1370 Length: 4", 2, 30)));
    JSON.stringify([drawn("16px serif"), drawn("bold 16px serif"), drawn("16px serif").withTextNarrowed(0.5)].map((each) => each.raster().bounds().width))`;
  const modules = [
    "dist/grader/canvas/picture.js",
    "dist/grader/checks/drawing.js",
    "dist/grader/node/host.js",
  ].map((file) => inPackage(file));
  const [first, second]: number[][] = ["node-canvas", "@napi-rs/canvas"].map((name) =>
    JSON.parse(
      run(process.execPath, ["-p", script, ...modules], { env: { BULLSEYE_RENDERER: name } })
        .stdout,
    ),
  );
  expect(first.map((width, index) => Math.abs(width - second[index]) < 5)).toEqual([
    true,
    true,
    true,
  ]);
  expect([first[1] > 1.05 * first[0], first[2] < 0.55 * first[0]]).toEqual([true, true]);
});
