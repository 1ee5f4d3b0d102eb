// Editing a game while it runs, and saving it afterwards.
import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import iconv from "iconv-lite";
import { Draft } from "../../games/tower-defense/browser/authoring/draft";
import {
  addPreset,
  addWave,
  duplicateItem,
  PRESETS,
  referencesTo,
  removeItem,
} from "../../games/tower-defense/browser/authoring/edits";
import { setAt, valueAt } from "../../games/tower-defense/browser/authoring/history";
import { retyped } from "../../games/tower-defense/browser/authoring/retyping";
import { queueOf, rhythmOf } from "../../games/tower-defense/browser/authoring/rhythm";
import { Match } from "../../games/tower-defense/browser/player/match";
import { openGame, shippedGames } from "../../games/tower-defense/bundle";
import { GAME, partOf, placesIn } from "../../games/tower-defense/format/description";
import { addKeys } from "../../games/tower-defense/format/keys";
import { readGame } from "../../games/tower-defense/format/read";
import { rewriteGame } from "../../games/tower-defense/format/rewrite";
import { fittedTo } from "../../games/tower-defense/format/xml";
import {
  definePart,
  Engine,
  playPlan,
  rule,
  sketchGame,
  use,
} from "../../games/tower-defense/given";
import type { Game, Use } from "../../games/tower-defense/given";
import { BUILT_IN_PARTS as PARTS } from "../../games/tower-defense/given/table";
import { bytesInForm, PLAIN_FORM } from "../../grader/base/text-form";
import { fileWith } from "../support/archives";

const [file] = shippedGames();
const xml = fs.readFileSync(file, "utf8");
const opened = (text: string) => addKeys(readGame(text, PARTS).game!);
const draftOf = (game: Game) => new Draft({ id: "", time: 0, game }, async () => true);
const keyless = (game: Game) =>
  JSON.parse(JSON.stringify(game, (name, value) => (name === "key" ? undefined : value)));
const at = (seconds: number) => use("TemporalCondition", { MarkedTime: seconds });
const move = (list: unknown[], from: number, to: number) =>
  list.splice(to % list.length, 0, ...list.splice(from % list.length, 1));

function rename(game: Game, list: "prototypes" | "levels", index: number, id: string) {
  const address = [list, index % game[list].length];
  if (game[list].some((other) => other.id === id)) return;
  for (const place of [[...address, "id"], ...referencesTo(game, address, PARTS)])
    setAt(game, place, id);
}

/** None of these changes what happens on the field. Names come from few, so that one is often another's old one. */
const HARMLESS: ((game: Game, a: number, b: number) => void)[] = [
  (game, a, b) => rename(game, "prototypes", a, ["arrow", "archer", "beetle", "x", "y"][b % 5]),
  (game, a, b) => rename(game, "levels", a, ["1", "2", "z"][b % 3]),
  (game, a, b) => move(game.prototypes, a, b),
  (game, a, b) => move(game.levels, a, b),
  (game, a, b) => move(game.levels[a % game.levels.length].rules, a, b),
  (game, a, b) => void (game.levels[a % game.levels.length].rules[0].id = `rule ${b}`),
  (game, a) => duplicateItem(game, ["prototypes", a % game.prototypes.length]),
  (game) => void addPreset(game, PRESETS.tower, PARTS),
  (game, a) => void (game.title = `Title ${a}`),
];
const anyEdits = (edits: typeof HARMLESS) =>
  fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(20), fc.nat(20)), { maxLength: 6 });

describe("a running game", () => {
  test("plays on exactly as one that was never edited, through any renaming, reordering, adding and undoing", () => {
    const plan = () =>
      JSON.parse(fs.readFileSync(file.replace(".xml", ".plan.json"), "utf8")).filter(
        (each: { at: number }) => each.at === 0,
      );
    const view = (engine: Engine, game: Game, seconds: number) => {
      const { sprites, ...scene } = engine.execute(seconds);
      const keyOf = (list: Game["levels" | "prototypes"], id: string) =>
        list.find((each) => each.id === id)!.key;
      return {
        ...scene,
        level: keyOf(game.levels, engine.getLevelId()),
        sprites: sprites.map((sprite) => ({
          ...sprite,
          prototypeId: keyOf(game.prototypes, sprite.prototypeId),
        })),
      };
    };
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.integer({ min: 1, max: 900 }), anyEdits(HARMLESS), fc.boolean()), {
          minLength: 1,
          maxLength: 4,
        }),
        (pauses) => {
          const [original, draft] = [opened(xml), draftOf(opened(xml))];
          const [untouched, edited] = [new Engine(original), new Engine(draft.game)];
          for (const engine of [untouched, edited]) playPlan(engine, plan(), 8);
          for (const [steps, edits, undoes] of pauses) {
            for (const [edit, a, b] of edits) draft.change((game) => edit(game, a, b));
            if (undoes) draft.undo();
            edited.revise(draft.game);
            expect(view(edited, draft.game, steps / 60)).toEqual(
              view(untouched, original, steps / 60),
            );
          }
        },
      ),
      { seed: 18, numRuns: 30 },
    );
  });

  const twoWaves = () =>
    sketchGame({
      enemies: [10, 20].map((x) => ({ at: { x, y: 0 } })),
      tower: { price: 40 },
      rules: [rule(at(0), use("AlterScoreAction", { Amount: 5 }))],
    });

  test.each([
    ["with", addKeys],
    ["without", (game: Game) => game],
  ])("%s keys, a fired rule stays fired, and a renamed tower stays", (_how, prepare) => {
    const game = prepare(twoWaves());
    const engine = new Engine(game);
    engine.getActionsProcessor().placeTower("tower", 400, 400);
    engine.execute(0.1);
    game.levels[0].rules[1].actions[0].action.parameters.Amount = 7;
    rename(game, "prototypes", 2, "keep");
    rename(game, "levels", 0, "first");
    engine.revise(game);
    expect(engine.execute(0.1)).toMatchObject({
      score: 5,
      resources: 60,
      sprites: expect.arrayContaining([expect.objectContaining({ id: 1, prototypeId: "keep" })]),
    });
    removeItem(game, ["prototypes", 2], PARTS);
    engine.revise(game);
    expect(engine.execute(0).resources).toBe(100);
  });

  test("a wave that has been sent is not sent again when it is moved, and no other is passed over", () => {
    const game = twoWaves();
    game.levels[0].rules = [
      rule(at(0), use("SpawnWaveAction")),
      rule(at(1), use("SpawnWaveAction")),
    ];
    const engine = new Engine(addKeys(game));
    engine.execute(0.5);
    game.levels[0].waves.reverse();
    engine.revise(game);
    expect(engine.execute(1).sprites.map(({ x }) => x)).toEqual([10, 20]);
  });

  const far = [{ x: 800, y: 0 }];
  const walker = use("PathMovement", { Speed: 100, Path: far });
  const flier = (Distance: number) => use("DirectedDistanceMovement", { Speed: 100, Distance });

  test("on a shorter road an enemy is as far along as it was, and still gets through in the end", () => {
    const game = sketchGame({ enemies: [{ at: { x: 0, y: 0 }, movement: walker }] });
    game.prototypes[0].movement!.parameters.Speed = 20;
    const engine = new Engine(game);
    engine.execute(20);
    game.levels[0].waves[0].path = [{ x: 0, y: 200 }];
    engine.revise(game);
    expect(engine.execute(1)).toMatchObject({
      lives: 10,
      sprites: [{ x: expect.closeTo(0), y: expect.closeTo(120, 0) }],
    });
    expect(engine.execute(5).lives).toBe(9);
  });

  test.each<[string, Use, (game: Game) => unknown]>([
    ["the wave's path is cut", walker, (game) => (game.levels[0].waves[0].path = [{ x: 9, y: 0 }])],
    ["the spawn point is moved", walker, (game) => (game.levels[0].waves[0].x = 790)],
    [
      "its own path is cleared",
      walker,
      (game) => (game.prototypes[0].movement!.parameters.Path = []),
    ],
    ["its distance is cut", flier(800), (game) => (game.prototypes[0].movement = flier(100))],
    ["it gets another movement", walker, (game) => (game.prototypes[0].movement = flier(200))],
  ])("no enemy gets through because %s", (_how, movement, edit) => {
    const game = sketchGame({
      enemies: [{ at: { x: 0, y: 0 }, movement: structuredClone(movement) }],
    });
    const engine = new Engine(game);
    engine.execute(6);
    edit(game);
    engine.revise(game);
    expect(engine.execute(2.5)).toMatchObject({ lives: 10, sprites: [{ archetype: "ENEMY" }] });
  });

  test("is played again exactly from its stored record, through moves, edits and a part that uses chance", () => {
    const shaky = definePart("rotation", {
      type: "Shaky",
      about: "",
      parameters: {},
      create: () => {
        const lean = Math.random();
        return { turn: (sprite) => void (sprite.angle = 360 * Math.random() * lean) };
      },
    });
    const turn = fc.tuple(
      fc.double({ min: 0, max: 9, noNaN: true }),
      fc.nat(800),
      fc.nat(800),
      anyEdits(HARMLESS),
    );
    let moves = 0;
    fc.assert(
      fc.property(
        fc.array(turn, { minLength: 1, maxLength: 5 }),
        fc.boolean(),
        (turns, isAlone) => {
          const draft = draftOf(opened(xml));
          draft.change((game) => void (game.prototypes[0].rotation = use("Shaky")));
          const match = new Match(
            draft.game,
            [shaky],
            isAlone ? draft.game.levels[1].key : undefined,
            7,
          );
          for (const [seconds, x, y, edits] of turns) {
            const [offer] = match.engine.getTowersOnSale();
            moves += Number(match.place(offer.prototypeId, { x, y }).ok);
            match.engine.execute(seconds);
            match.sell(x % 3);
            for (const [edit, a, b] of edits) draft.change((game) => edit(game, a, b));
            match.revise(draft.game, { lives: 5, resources: y });
          }
          const steps = Match.restore(JSON.parse(JSON.stringify(match.record)), [shaky]);
          let step = steps.next();
          while (!step.done) step = steps.next();
          step.value.revise(draft.game);
          expect(step.value.engine.execute(3)).toEqual(match.engine.execute(3));
        },
      ),
      { seed: 18, numRuns: 15 },
    );
    expect(moves).toBeGreaterThan(10);
  });

  test("fewer starting lives never end it", () => {
    const game = sketchGame({ rules: [rule(at(0), use("AlterLivesAction", { Amount: -4 }))] });
    const engine = new Engine(game);
    engine.execute(1);
    game.levels[0].lives = 3;
    engine.revise(game);
    expect([engine.execute(1).lives, engine.getStatus()]).toEqual([1, "playing"]);
  });

  test.each(["LivesCountCondition", "CurrentLevelLossCondition"])(
    "a %s that gives lives at 0 saves it, once",
    (type) => {
      const drain = (seconds: number) =>
        rule(at(seconds), use("AlterLivesAction", { Amount: -10 }));
      const engine = new Engine(
        sketchGame({
          rules: [drain(1), drain(3), rule(use(type), use("AlterLivesAction", { Amount: 5 }))],
        }),
      );
      expect([2, 2].map((seconds) => [engine.execute(seconds).lives, engine.getStatus()])).toEqual([
        [5, "playing"],
        [0, "lost"],
      ]);
    },
  );
});

describe("saving", () => {
  const commented = xml
    .replace("<GameConfiguration", "<!-- head -->\n<GameConfiguration")
    .replace(
      /\n( *)<(Wave|SpritePrototype|Condition)>/g,
      (_all, indent, tag, offset) =>
        `\n${indent}<!-- ${tag} at ${offset} -->\n${indent}<${tag} by="me">`,
    )
    .replace(
      "<Lives>10</Lives>",
      "<lives>10 <!-- in --></lives> <!-- beside -->\n<Mood><Very>calm</Very></Mood><SoundFile/>",
    )
    .replace(
      /FullRotation<\/Type>\s*<Parameters>/,
      "Unloaded</Type><Parameters><Wobble>3</Wobble><Deep><Er>1</Er></Deep>",
    );
  const KEPT = [
    "<!-- head -->",
    "<!-- in -->",
    "<!-- beside -->",
    "<Mood><Very>calm</Very></Mood>",
    "<Wobble>3</Wobble><Deep><Er>1</Er></Deep>",
  ];

  test("an unedited game gives the text that was opened", () =>
    expect(rewriteGame(opened(commented), PARTS, commented)).toBe(commented));

  test("any edited game is read back as it was, with all that was opened, and undoing gives the first text", () => {
    const edits: typeof HARMLESS = [
      ...HARMLESS,
      (game, a, b) => move(game.levels[a % 2].waves, a, b),
      (game, a) => void addWave(game, a % 2, PARTS),
      (game, a) =>
        void Object.assign(game.levels[a % 2], {
          lives: a + 1,
          sound: "tune:march",
          background: "",
        }),
      (game, a) =>
        void (game.prototypes[a % 8].effect =
          a % 3 ? use("ChunkHealthEffect", { DamageValue: a }) : undefined),
      (game, a) =>
        void (game.levels[a % 2].rules[0].condition = use("LivesCountCondition", {
          MarkedCount: a,
          Classification: "ONETIME",
        })),
    ];
    fc.assert(
      fc.property(anyEdits(edits), (chosen) => {
        const draft = draftOf(opened(commented));
        for (const [edit, a, b] of chosen) draft.change((game) => edit(game, a, b));
        const saved = rewriteGame(draft.game, PARTS, commented);
        expect(readGame(saved, PARTS).game).toEqual(keyless(draft.game));
        for (const piece of [...KEPT, ...commented.match(/<!--.*?-->/g)!])
          expect(saved).toContain(piece);
        const reloaded = new Draft(JSON.parse(JSON.stringify(draft.record)), async () => true);
        while (reloaded.canUndo) reloaded.undo();
        expect(rewriteGame(reloaded.game, PARTS, commented)).toBe(commented);
      }),
      { seed: 18, numRuns: 80 },
    );
  });

  test("a comment moves with its wave", () => {
    const game = opened(commented);
    game.levels[0].waves.reverse();
    const comments = (text: string) => text.match(/<!-- Wave.*?-->/g)!.slice(0, 4);
    expect(comments(rewriteGame(game, PARTS, commented))).toEqual(comments(commented).reverse());
  });

  test("a file with no version keeps its own unit of speed", () => {
    const old = xml.replace(' version="1">', ">").replace("<Speed>800", "<Speed>.07");
    const game = opened(old);
    expect(rewriteGame(game, PARTS, old)).toBe(old);
    game.prototypes[1].movement!.parameters.Speed = 333;
    const saved = rewriteGame(game, PARTS, old);
    expect([saved, opened(saved)]).toEqual([old.replace(">.07<", ">0.8325<"), game]);
  });

  const latin = xml.replace("UTF-8", "ISO-8859-1");
  test.each<[string, (text: string) => Buffer]>([
    ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
    ["mixed line endings", (text) => Buffer.from(text.replaceAll("</Wave>\n", "</Wave>\r\n"))],
    ["a mark and a blank line first", (text) => Buffer.from(`\uFEFF\n${text}`)],
    ["UTF-16LE", (text) => iconv.encode(text, "utf16le", { addBOM: true })],
    ["UTF-16BE", (text) => iconv.encode(text, "utf16be", { addBOM: true })],
    [
      "Latin-1",
      (text) =>
        iconv.encode(text.replace("Garden", "Café").replace("UTF-8", "ISO-8859-1"), "latin1"),
    ],
  ])("in a file with %s, only the edit changes", (_form, bytesOf) => {
    const { xml: text, form } = openGame(fileWith("game.xml", bytesOf(xml)), PARTS);
    const game = opened(text);
    game.levels[0].lives = 21;
    const saved = bytesInForm(fittedTo(form, rewriteGame(game, PARTS, text)), form);
    expect(Buffer.from(saved).toString("latin1")).toBe(
      bytesOf(xml.replace("<Lives>10", "<Lives>21")).toString("latin1"),
    );
  });

  test("letters that the file's encoding lacks are not lost, and its declaration stays true", () => {
    const form = { ...PLAIN_FORM, encoding: "Windows-1252" };
    const text = latin.replace("Garden Gate", "Café 門");
    expect(fittedTo(form, text)).toBe(text.replace("門", "&#38272;"));
    expect(fittedTo(PLAIN_FORM, text)).toBe(text.replace("ISO-8859-1", "UTF-8"));
  });

  test.each([
    ["version 1", xml],
    ["no version", xml.replace(' version="1">', ">")],
  ])("in a file with %s, fixing any misspelt type changes that word alone", (_version, plain) => {
    const right = plain.replaceAll("<Parameters>", "<Parameters> <!-- why --> <Note>mine</Note>");
    const game = opened(right);
    const places = [...placesIn(GAME, game as never, PARTS)].flatMap(({ entry, data, address }) =>
      entry.is === "part" && data[entry.key] ? { kind: entry.kind, address } : [],
    );
    const misspelt = right.replaceAll("</Type>", "x</Type>");
    const broken = opened(misspelt);
    for (const { kind, address } of places) {
      const chosen = partOf(kind, valueAt<Use>(game, address).type, PARTS)!;
      setAt(broken, address, retyped(chosen, [valueAt<Use>(broken, address)], PARTS));
    }
    expect([places.length > 40, broken]).toEqual([true, game]);
    expect(rewriteGame(broken, PARTS, misspelt)).toBe(right);
  });
});

test("any queue is kept by its counts and repeats", () => {
  expect(rhythmOf("a a b a a b".split(" "))).toEqual({
    groups: [
      { count: 2, id: "a" },
      { count: 1, id: "b" },
    ],
    times: 2,
  });
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "c")), fc.nat(4), (round, times) => {
      const queue = Array(times).fill(round).flat();
      expect(queueOf(rhythmOf(queue))).toEqual(queue);
    }),
    { seed: 18 },
  );
});

test.each([
  ["Garden Gate", "Cats & Dogs", "bare &"],
  ["Garden Gate", "a < b", "bare <"],
  ["<Lives>10</Lives>", "<Lives>21<Lives>", "<Lives> is opened twice"],
  ["<Lives>10</Lives>", "<Lives>21", "<Lives> is never closed"],
  ["<Lives>10</Lives>", "<Lives>21</Live>", "</Live> does not close <Lives>"],
  ["<Lives>10</Lives>", "<Lives 21</Lives>", "<Lives lacks the >"],
  ["<Lives>10</Lives>", "<Lives>21</Lives", "</Lives lacks the >"],
  ["<Lives>10</Lives>", "21</Lives>", "Its <Lives> is missing"],
  ["<Lives>10</Lives>", "<!-- later", "comment is never closed"],
  ["<Wave>", "<Wave><Extra>", "<Extra> is never closed"],
])("%s written as %s is blamed on its own line", (right, slip, words) => {
  const line = xml.slice(0, xml.indexOf(right)).split("\n").length;
  expect(readGame(xml.replace(right, slip), PARTS).problems).toEqual([
    { severity: "error", line, message: expect.stringContaining(words) },
  ]);
});
