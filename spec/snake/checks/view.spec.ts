import { asCode } from "bullseye-kit/basics";
import { checksFor, demand } from "bullseye-kit/checks";
import type { Scene } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { demandEndings, demandFigures, demandTrueLabels, lackingFigure } from "../judges/captions";
import { straight, ZERO_FOR_NONE } from "../judges/cells";
import { ELSEWHERE, Frame, GAME_CELL_SIZE, SCENE } from "../judges/frame";
import { demandDrawn } from "../judges/placing";

const check = checksFor<SnakeCode>("view");

const LEFT_OVER =
  "A first frame is right, and this later one is not. The canvas keeps settings such as textAlign, font and globalAlpha from the frame before, and the view keeps its fields.";

check("view-snake", "each cell of the snake is drawn in its place", (context) => {
  demandDrawn(context, 10, SCENE, "body");
  context.exhibit(demandDrawn(context, 14, SCENE, "body").drawing);
  demandDrawn(context, 10, { ...SCENE, body: SCENE.body.slice(0, 1) }, "body");
});

check(
  "view-food",
  "the food is drawn in its place, and does not look like the snake",
  (context) => {
    const { food, body } = SCENE;
    demandDrawn(context, 14, SCENE, "food");
    const frame = demandDrawn(context, 10, SCENE, "food");
    const twin = [body[2], body[0]].find((cell) => frame.looksLike(food, cell));
    demand(twin === undefined, () => ({
      ...frame.about([food]),
      expected: "food that looks different from the snake",
      got: `food that looks like its ${twin === body[0] ? "head" : "body"}`,
      mistakes: [
        ...frame.pathMistakes(),
        {
          when: true,
          hint: "Give the food a colour that no part of the snake has, and set it before you fill.",
        },
      ],
    }));
    // Text may lie over the corner, so this asks only whether anything is drawn for the food there.
    const corner = { x: 0, y: 0 };
    const [bare, fed] = [null, corner].map(
      (place) => new Frame(context, 10, [{ ...SCENE, food: place }]),
    );
    const callsOf = ({ drawing }: Frame): string => JSON.stringify(drawing.recording.calls);
    // Food that is drawn there when there is none is another check's to charge.
    demand(callsOf(fed) !== callsOf(bare) || bare.differsAt(corner, frame), () => ({
      ...fed.about([corner]),
      expected: `the food on ${asCode(corner)}`,
      got: "the same picture as with no food",
      mistakes: [{ when: true, hint: ZERO_FOR_NONE }],
    }));
  },
);

check(
  "view-fresh",
  "each frame covers the one before it, also when a new game follows an ending",
  (context) => {
    const next = { ...ELSEWHERE, score: 88 };
    const draw = (...scenes: Scene[]): Frame => new Frame(context, GAME_CELL_SIZE, scenes);
    const alone = draw(next);
    const first = draw(SCENE);
    demand(first.raster().differences(alone.raster()) > 0, () => ({
      ...alone.about([]),
      expected: "another picture for another scene",
      got: "the same picture",
    }));
    const hasFigures = lackingFigure(alone, next) === undefined;
    const shown = [...next.body, next.food].filter((cell) => alone.differsAt(cell, first));
    const endings: Scene[] = [
      { ...SCENE, status: "lost" },
      { ...SCENE, status: "won" },
    ];
    for (const ending of endings) {
      const after = draw(SCENE, ending, next);
      const showsThrough = (frame: Frame): boolean =>
        frame.raster().differences(frame.drawing.only(frame.last).raster()) > 0;
      const left = [...SCENE.body, SCENE.food].filter((cell) => after.differsAt(cell, alone));
      const isShowingThrough = showsThrough(after);
      demand(!isShowingThrough && left.length === 0, () => {
        const isOpaque = (y: number): boolean =>
          [0, 31].every((x) => alone.colourAt({ x, y })[3] === 255);
        const isCoveredAtFirst = !showsThrough(draw(SCENE, next));
        return {
          ...after.about(left, next),
          expected: "only the last scene",
          got: `something of an earlier one still ${left.length > 0 ? `on ${asCode(left[0])}` : "showing"}`,
          mistakes: [
            ...(isShowingThrough ? [] : after.pathMistakes()),
            { when: isShowingThrough && isCoveredAtFirst, hint: LEFT_OVER },
            {
              when: isShowingThrough && isOpaque(0) && isOpaque(31),
              hint: "The grid is painted afresh, and the strip below it is not. New text lands on the old.",
            },
            {
              when: isShowingThrough,
              hint: "Paint stays until it is covered. Begin each frame by filling the whole canvas with a solid colour.",
            },
            { when: !after.uses("drawImage"), hint: LEFT_OVER },
          ],
        };
      });
      const lost = shown.filter((cell) => !after.differsAt(cell, first));
      demand(lost.length === 0, () => ({
        ...after.about(lost, next),
        expected: "the new game's snake and food",
        got: `nothing on ${asCode(lost[0])}`,
        mistakes: [{ when: true, hint: LEFT_OVER }],
      }));
      if (hasFigures) demandFigures(after, next, LEFT_OVER);
    }
  },
);

check("view-figures", "the score, length, speed and frame rate can be read", (context) => {
  const later = {
    ...SCENE,
    body: straight({ x: 14, y: 9 }, "right", 12),
    score: 4620,
    foodsEaten: 7,
    speed: 1.75,
  };
  for (const [scene, framesPerSecond] of [
    [SCENE, 58],
    [later, 31],
  ] as const) {
    const frame = new Frame(context, GAME_CELL_SIZE, [scene], framesPerSecond);
    demandFigures(frame, scene);
    demandTrueLabels(frame, scene);
  }
});

check(
  "view-ending",
  "a game that is lost or won says so, each in its own words, and stays on show",
  (context) => {
    // The snake keeps clear of the middle, where the words may cover it. A full grid has no food.
    const scenes: Scene[] = [
      ELSEWHERE,
      { ...ELSEWHERE, status: "lost" },
      { ...ELSEWHERE, status: "won", food: null },
    ];
    const draw = (...sequence: Scene[]): Frame => new Frame(context, GAME_CELL_SIZE, sequence);
    const [playing, lost, won] = scenes.map((scene) => draw(scene));
    demandEndings(playing, lost, won);
    context.exhibit(won.drawing);

    const cause =
      "The frame of an ending shows the snake and the figures too. Draw the words on top of the game, and not in its place.";
    const showsSnake = (frame: Frame, scene: Scene): boolean => {
      const moved = draw({ ...scene, body: SCENE.body });
      return scene.body.some((cell) => frame.differsAt(cell, moved));
    };
    const hasFigures = lackingFigure(playing, ELSEWHERE) === undefined;
    for (const [frame, scene] of [
      [lost, scenes[1]],
      [won, scenes[2]],
    ] as const) {
      demand(showsSnake(frame, scene) || !showsSnake(playing, ELSEWHERE), () => ({
        ...frame.about(scene.body, scene),
        expected: `the snake of the game that was ${scene.status}`,
        got: "no snake",
        mistakes: [{ when: true, hint: cause }],
      }));
      const isCrossed = frame.texts().some(({ flaw }) => flaw && flaw !== "covered");
      if (hasFigures) demandFigures(frame, scene, isCrossed ? undefined : cause);
    }

    const fed = draw({ ...scenes[2], food: ELSEWHERE.food });
    const corner = { x: 0, y: 0 };
    demand(!won.differsAt(corner, fed), () => ({
      ...won.about([corner]),
      expected: "no food when the scene has none",
      got: `something on ${asCode(corner)}`,
      mistakes: [{ when: true, hint: "When the food is null, there is nothing to draw for it." }],
    }));
  },
);
