// Pins what a student reads. Review a changed snapshot as you would a lesson.
import { describe, expect, test } from "@jest/globals";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import type { Graded } from "../../grader/result";
import type { Edit } from "../../kit/authoring/verify/specimens";
import { answer, filesOf, gradeEdit, gradeFiles, lostSteps } from "../support/kit";

const report = (result: Graded, brief = false) => terminalReport(result, { colour: false, brief });

test("the solution gets 100", async () => {
  const result = await gradeEdit("darts");
  expect(result).toMatchObject({ score: 100, maxScore: 100, deduction: null, scope: "all" });
  expect(report(result)).toMatchSnapshot();
});

test("the untouched starter gets 0, and is not called a crash", async () => {
  const result = await gradeFiles("darts", filesOf("starter", "darts"));
  expect(result).toMatchObject({
    score: 0,
    deduction: null,
    compileErrors: [],
    style: { score: 0, findings: [] },
  });
  expect([...new Set(result.checks.map(({ status }) => status))]).toEqual(["blocked"]);
  expect(report(result)).toMatchSnapshot();
});

test("style points follow the share of members written", async () => {
  const files = [answer("darts")[0], ...filesOf("starter", "darts").slice(1)];
  const result = await gradeFiles("darts", files);
  expect(result).toMatchObject({ score: 28, deduction: null, style: { score: 10, share: 0.5 } });
  expect(report(result)).toMatchSnapshot();
});

describe("a wrong answer costs its own step only", () => {
  test.each<[string, Edit]>([
    ["dart", { replace: { "Math.random() * maxY": "Math.random() * (maxY + 1)" } }],
    ["board", { replace: { "RING_COLORS[ring]": "RING_COLORS[ring % 2]" } }],
    ["clamping", { replace: { "Math.floor(widestInterval)": "widestInterval" } }],
    ["scoring", { replace: { "INNER_POINTS = 25": "INNER_POINTS = 20" } }],
    [
      "game",
      {
        replace: {
          "total += board": "total = board",
          "return total;": 'console.log("total is", total);\n  return total;',
        },
      },
    ],
  ])("%s", async (step, edit) => {
    const result = await gradeEdit("darts", edit);
    expect(lostSteps(result)).toEqual([step]);
    expect(report(result)).toMatchSnapshot();
  });
});

test("a slip that spoils most games costs the game's play too, on one card", async () => {
  const result = await gradeEdit("darts", {
    replace: {
      "Math.hypot(x - centre, y - centre)": "Math.max(Math.abs(x - centre), Math.abs(y - centre))",
    },
  });
  expect(lostSteps(result)).toEqual(["scoring", "game"]);
  expect(report(result).match(/Not yet/g)).toHaveLength(1);
  expect(report(result)).toMatchSnapshot();
});

describe("each style category", () => {
  test.each<[string, Edit]>([
    [
      "names",
      {
        bodies: {
          "Dart.getY": "    const q = this.y;\n    const Height_now = q;\n    return Height_now;",
        },
        replace: { "Height_now;\n}": "Height_now;\n  }" },
      },
    ],
    ["constants", { replace: { "size + LABEL_DROP": "size + LABEL_DROP - 3" } }],
    [
      "whitespace",
      {
        replace: {
          "      return INNER_POINTS;": "    return INNER_POINTS;",
          "size / 2, size + LABEL_DROP": "size / 2, size+LABEL_DROP",
        },
      },
    ],
    [
      "unnecessary",
      {
        replace: {
          "(distance <= this.radiusOf(INNER))":
            "(distance > this.radiusOf(BULLSEYE) && distance <= this.radiusOf(INNER))",
        },
      },
    ],
    ["structure", { replace: { "private x = 0": "public x = 0" } }],
    [
      "documentation",
      {
        replace: {
          "   * @param maxY the furthest it may land downward\n": "",
          "@file Dart.ts\n * @author Bullseye course kit": "@file Dart.ts\n * @author Your Name",
        },
      },
    ],
  ])("%s", async (category, edit) => {
    const result = await gradeEdit("darts", edit);
    expect(result.correctness.score).toBe(80);
    expect(
      result.style.categories.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id),
    ).toEqual([category]);
    expect(report(result)).toMatchSnapshot();
  });
});

describe("deductions", () => {
  const typeError = { "private x = 0;": "private x = 0;\n  private label: string;" };
  const crash = {
    "  board.draw(ctx);": "  board.draw(ctx);\n  ctx.lineWidth = DART_COLORS[-1].length;",
  };

  test("not compiling costs 70, and the checks still run", async () => {
    const result = await gradeEdit("darts", { replace: typeError });
    expect(result).toMatchObject({
      deduction: { reason: "does-not-compile", points: 70 },
      correctness: { score: 80 },
      score: 29,
    });
    expect(report(result)).toMatchSnapshot();
  });

  test("not running costs 40", async () => {
    const result = await gradeEdit("darts", { replace: crash });
    expect(result).toMatchObject({ deduction: { reason: "does-not-run", points: 40 }, score: 39 });
    expect(report(result)).toMatchSnapshot();
  });

  test("only the larger one applies", async () => {
    expect((await gradeEdit("darts", { replace: { ...typeError, ...crash } })).deduction).toEqual({
      reason: "does-not-compile",
      points: 70,
    });
  });

  test("a missing file does not run, though another file imports it", async () => {
    const result = await gradeFiles(
      "darts",
      answer("darts").filter(({ name }) => name !== "Dart.ts"),
    );
    expect(result.deduction?.reason).toBe("does-not-run");
    expect(report(result)).toMatchSnapshot();
  });

  test("a step shows progress, with no deduction", async () => {
    const result = await gradeEdit("darts", { replace: typeError }, { step: "clamping" });
    expect(result).toMatchObject({ deduction: null, score: 14, maxScore: 14 });
    expect(report(result)).toMatchSnapshot();
  });
});

test("while a file does not compile, that is all that a report shows", async () => {
  const result = await gradeEdit("darts", { replace: { "ctx.stroke();\n  }": "ctx.stroke();" } });
  for (const text of [report(result), htmlReport(result)])
    expect(text).toMatch(/^(?![^]*(Not yet|Nothing to tidy|waiting))[^]*never closed/);
});

test("one cause shows as one card", async () => {
  const result = await gradeEdit("darts", { replace: { "ctx.stroke();": "" } }, { step: "dart" });
  expect(
    result.checks.filter(({ status, hidden }) => status === "failed" && !hidden).length,
  ).toBeGreaterThan(1);
  expect(report(result).match(/Not yet/g)).toHaveLength(1);
});

test("a line that crashes has one card, whichever method reaches it", async () => {
  const { checks } = await gradeEdit("darts", {
    bodies: { "DartBoard.radiusOf": "return ([] as number[][])[ring].length;" },
  });
  expect(checks.filter(({ status, hidden }) => status === "failed" && !hidden)).toHaveLength(1);
  expect(checks.find(({ step }) => step === "scoring")?.waitsFor?.because).toBe("fails");
});

test("an endless loop is named, with its line, and costs only the checks that meet it", async () => {
  const result = await gradeEdit("darts", {
    replace: {
      "    this.drawCross(ctx, HALO_COLOR, HALO_WIDTH);":
        "    while (this.x >= 0) this.y += HALO_WIDTH + HALO_COLOR.length;",
    },
  });
  expect(lostSteps(result)).toEqual(["dart", "game"]);
  expect(result.checks.find(({ id }) => id === "dart-bounds")?.status).toBe("passed");
  expect(report(result)).toMatchSnapshot();
});

test.each([
  ["private x = 0;", "private int x = 0;", "the type comes after the name"],
  ["this.x = Math.random()", "x = Math.random()", 'write "this.x"'],
  ["toss(maxX: number,", "toss(maxX,", 'The parameter "maxX" needs a type'],
  ["ctx.stroke();\n  }", "ctx.stroke();", "never closed"],
  ["dart.getX(),", "dart.getX,", "leave out the ()"],
  ["dart.getX(),", "dart.x,", "is private"],
  ["ctx.fill();", "ctx.fil();", 'Did you mean "fill"'],
  ["export class Dart ", "export default class Dart ", 'Remove the word "default"'],
  ['from "./Dart";', 'from "Dart";', 'begin with "./"'],
  ["color: string;", "color: String;", "Write the type as string"],
  ["let total", "const total", 'declare it with "let"'],
  ['"round"', "“round”", "curly quote"],
])("the compiler's error for %j as %j is reworded", async (right, wrong, words) => {
  const { compileErrors } = await gradeEdit(
    "darts",
    { replace: { [right]: wrong } },
    { step: "board" },
  );
  expect(compileErrors.map(({ message }) => message).join("\n")).toContain(words);
});

test.each([
  [
    "public readonly range",
    "private readonly range",
    'FurthestRotation does not fit the interface Rotation. Its "range" is private',
  ],
  [
    "actions.sellTower(",
    "actions.sell(",
    'no field or method "sell". It has placeTower, sellTower and refusalToPlace.',
  ],
  [
    "{ lives, resources,",
    "{ lives, coins: resources,",
    'no field or method "coins". It has sprites, lives, resources,',
  ],
  ["sprite.holdsFire = target", "sprite.x = 0; sprite.holdsFire = target", "Look for a method"],
])(
  "the compiler's error in using given code, %j as %j, says what that code offers",
  async (right, wrong, words) => {
    const { compileErrors } = await gradeEdit(
      "tower-defense",
      { replace: { [right]: wrong } },
      { step: "rules" },
    );
    expect(compileErrors.map(({ message }) => message).join("\n")).toContain(words);
  },
);
