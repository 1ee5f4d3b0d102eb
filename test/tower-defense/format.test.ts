import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import iconv from "iconv-lite";
import { openGame, shippedGames } from "../../games/tower-defense/bundle";
import { GAME, parameterEntries } from "../../games/tower-defense/format/description";
import type { Entry } from "../../games/tower-defense/format/description";
import { readGame } from "../../games/tower-defense/format/read";
import { writeGame } from "../../games/tower-defense/format/write";
import { sketchGame, use } from "../../games/tower-defense/given";
import type { Game } from "../../games/tower-defense/given";
import type { Field } from "../../games/tower-defense/given/fields";
import { BUILT_IN_PARTS as PARTS } from "../../games/tower-defense/given/table";
import { fileWith } from "../support/archives";
import { bullseye, folderWith, gradeEdit } from "../support/kit";
import { openPicture } from "../support/pixels";

const [garden] = shippedGames();
const xml = fs.readFileSync(garden, "utf8");
const number = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => value + 0);
const id = fc.stringMatching(/^[\w<&é]{1,6}$/);

function anyValue(field: Field): fc.Arbitrary<unknown> {
  switch (field.kind) {
    case "number":
      return number;
    case "numbers":
      return fc.array(number, { minLength: 1 });
    case "path":
      return fc.array(fc.record({ x: number, y: number }));
    case "choice":
      return fc.constantFrom(...field.choices!);
    case "references":
      return fc.array(id);
    case "text":
      return fc.string({ unit: "grapheme" }).map((text) => text.trim());
    default:
      return id;
  }
}

/** Any game that the description allows, so that a new field or part is covered as soon as it is described. */
function anyData(entries: Entry[]): fc.Arbitrary<object> {
  return fc
    .tuple(
      ...entries.map((entry): fc.Arbitrary<object> => {
        if (entry.is === "group") return anyData(entry.entries);
        if (entry.is !== "part")
          return fc.record({
            [entry.key]:
              entry.is === "list"
                ? fc.array(anyData(entry.entries), { maxLength: 3 })
                : anyValue(entry.field),
          });
        const uses = PARTS.filter(({ kind }) => kind === entry.kind).map((part) =>
          fc.record({ type: fc.constant(part.type), parameters: anyData(parameterEntries(part)) }),
        );
        return fc.record(
          { [entry.key]: fc.oneof(...uses) },
          { requiredKeys: entry.tag ? [] : [entry.key] },
        );
      }),
    )
    .map((pieces) => Object.assign({}, ...pieces));
}

test("any game is read back as it was written", () => {
  fc.assert(
    fc.property(
      anyData(GAME),
      (game) => void expect(readGame(writeGame(game as Game, PARTS), PARTS).game).toEqual(game),
    ),
    { seed: 8, numRuns: 150 },
  );
});

test.each<[string, string | Buffer]>([
  [
    "UTF-16 and Windows line endings",
    iconv.encode(xml.replaceAll("\n", "\r\n"), "utf16le", { addBOM: true }),
  ],
  ["a byte-order mark and blank lines first", `\uFEFF\n\n${xml}`],
  [
    "comments, CDATA and padded values",
    xml
      .replace("Garden Gate", "<!-- c --> <![CDATA[Garden]]> Gate\n")
      .replaceAll("<Speed>", "<Speed>\n "),
  ],
  [
    "slips of case and spelling",
    xml
      .replaceAll("Lives>", "lives>")
      .replaceAll(">ENEMY<", ">ENEMIES<")
      .replaceAll("</Path>", ";</Path>")
      .replaceAll(">0.55<", ">.55<"),
  ],
])("a game reads the same with %s", (_form, content) => {
  expect(openGame(fileWith("game.xml", content), PARTS).game).toEqual(openGame(garden, PARTS).game);
});

test("an old file's projectile speeds are scaled, and of a repeated strategy the last counts, each with a warning", () => {
  const old = xml
    .replace(' version="1">', ">")
    .replace("<Speed>800<", "<Speed>2<")
    .replace("<Strategies>", "<Strategies><CostStrategy><Type>NoCost</Type></CostStrategy>");
  const { game, warnings } = openGame(fileWith("game.xml", old), PARTS);
  expect([game.prototypes[1].movement?.parameters.Speed, game.prototypes[0].cost?.type]).toEqual([
    800,
    "BasicCost",
  ]);
  expect(warnings.join("\n")).toMatch(
    /the last one counts[^]*speed 2 of projectile arrow is read as 800/,
  );
});

test("nothing outside the game's folder is opened, and no entity is expanded", () => {
  const root = folderWith({ "secret.png": "secret", "game/own.png": "own" });
  fs.symlinkSync(path.join(root, "secret.png"), path.join(root, "game/link.png"));
  const names = [
    "../secret.png",
    path.join(root, "secret.png"),
    "link.png",
    "file:/Users/someone/own.png",
  ];
  fs.writeFileSync(
    path.join(root, "game/game.xml"),
    xml.replace(/art:(archer|arrow|cannon|ball)/g, () => names.pop()!),
  );
  expect(openGame(path.join(root, "game/game.xml"), PARTS).assets).toEqual({
    "own.png": `data:image/png;base64,${btoa("own")}`,
  });
  const entity = xml
    .replace("<GameConfiguration", '<!DOCTYPE g [<!ENTITY e "big">]><GameConfiguration')
    .replace("Garden Gate", "&e;");
  expect(readGame(entity, PARTS)).toEqual({
    problems: [
      { severity: "error", line: 3, message: expect.stringContaining("undefined entity") },
    ],
  });
});

test("simulate gives a broken file all its errors with their lines, and status 2", () => {
  const broken = xml
    .replace("<Width>52", "<Width>wide")
    .replace("NearestRotation", "Wobble")
    .replace("<Queue>beetle", "<Queue>dragon");
  const lineOf = (text: string) => broken.slice(0, broken.indexOf(text)).split("\n").length;
  const { status, stderr } = bullseye(["simulate", "tower-defense", fileWith("game.xml", broken)]);
  expect([status, [...stderr.matchAll(/line (\d+):/g)].map(([, line]) => Number(line))]).toEqual([
    2,
    ["wide", "Wobble", "dragon"].map(lineOf),
  ]);
  expect(stderr).toContain('Queue has "dragon"');
});

test("simulate plays a plan, and a game with a student's own part", () => {
  const simulate = (...args: string[]) =>
    JSON.parse(bullseye(["simulate", "tower-defense", ...args]).stdout);
  expect(
    simulate(garden, "--seconds", "600", "--plan", garden.replace(".xml", ".plan.json")),
  ).toEqual({
    title: "Garden Gate",
    status: "won",
    level: "2",
    lives: 10,
    resources: expect.any(Number),
    score: expect.any(Number),
    warnings: [],
  });
  const homing = writeGame(
    sketchGame({
      lives: 1,
      enemies: [{ at: { x: 0, y: 0 }, movement: use("PathMovement", { Speed: 100 }) }],
    }),
    PARTS,
  ).replace(
    /PathMovement<\/Type>\s*<Parameters>/,
    "HomingMovement</Type><Parameters><TargetX>300</TargetX><TargetY>0</TargetY>",
  );
  expect(
    [2.5, 3.5].map(
      (seconds) => simulate(fileWith("game.xml", homing), "--seconds", `${seconds}`).status,
    ),
  ).toEqual(["playing", "lost"]);
});

test("render draws a level with the author's own picture, and an animation", async () => {
  const cwd = folderWith({ "game.xml": xml.replace("art:meadow", "back.png") });
  bullseye(["render", "darts", "--out", "back.png"], { cwd });
  for (const out of ["level.png", "animation.gif"])
    expect(
      bullseye(["render", "tower-defense", "game.xml", "--seconds", "1", "--out", out], { cwd })
        .status,
    ).toBe(0);
  expect((await openPicture(path.join(cwd, "level.png"))).colourAt(400, 410)).toBe("#d9480f");
  expect((await openPicture(path.join(cwd, "animation.gif"))).size).toEqual([800, 844]);
});

test("the design review is in the feedback, and an unfilled one is noted", async () => {
  const result = await gradeEdit("tower-defense", {}, { illustrated: true });
  expect([result.notes, result.files?.find(({ name }) => name === "review.md")?.text]).toEqual([
    [],
    expect.stringContaining("## Alternatives"),
  ]);
  const unfilled = await gradeEdit("tower-defense", {
    files: { "review.md": fs.readFileSync("starter/tower-defense/review.md", "utf8") },
  });
  expect([unfilled.score, unfilled.notes]).toEqual([
    100,
    [expect.stringContaining("review.md is missing or not filled in")],
  ]);
});
