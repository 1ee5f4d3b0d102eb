import { checksFor, demand } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { Cell } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { demandDrawn, demandFigures, ELSEWHERE, Frame, SCENE } from "../judges/frame";

const check = checksFor<SnakeCode>("view");

check("view-snake", "each cell of the snake is drawn in its place", (trial) => {
  demandDrawn(trial, 10, SCENE, "body");
  trial.exhibit(demandDrawn(trial, 14, SCENE, "body").drawing);
});

check("view-food", "the food is drawn in its place, and does not look like the snake", (trial) => {
  const frame = demandDrawn(trial, 10, SCENE, "food");
  const food = SCENE.food as Cell;
  demand(frame.differsAt(food, frame, SCENE.body[2]), () => ({
    ...frame.about([food]),
    expected: "food that looks different from the snake",
    got: "food that looks the same",
    mistakes: [[true, "Set another fillStyle before you draw the food."]],
  }));
});

check("view-fresh", "each frame covers the one before it", (trial) => {
  const second = { ...ELSEWHERE, score: 88 };
  const [first, alone, after] = [[SCENE], [second], [SCENE, second]].map(
    (scenes) => new Frame(trial, 10, scenes),
  );
  demand(first.drawing.raster().differences(alone.drawing.raster()) > 0, () => ({
    ...alone.about([]),
    expected: "another picture for another scene",
    got: "the same picture",
  }));
  const left = after.changedFrom(alone);
  demand(after.drawing.raster().differences(alone.drawing.raster()) === 0, () => ({
    ...after.about(left, ELSEWHERE),
    expected: "only the second scene",
    got: `something of the first still ${left.length > 0 ? `on ${asCode(left[0])}` : "showing"}`,
    mistakes: [
      [
        true,
        "Paint stays until it is covered. Begin each frame by filling the whole canvas, the strip included.",
      ],
    ],
  }));
});

check("view-figures", "the score, length, speed and frame rate are on show", (trial) => {
  demandFigures(trial, SCENE, 58);
});

check("view-ending", "a game that is lost or won says so, each in its own words", (trial) => {
  const [playing, lost, won] = (["playing", "lost", "won"] as const).map(
    (status) => new Frame(trial, 10, [{ ...SCENE, status }]),
  );
  const [always, ...endings] = [playing, lost, won].map((frame) => frame.texts().join(" "));
  for (const [index, frame] of [lost, won].entries()) {
    demand(endings[index] !== always && endings[0] !== endings[1], () => ({
      ...frame.about([]),
      expected: 'other words for each of "playing", "lost" and "won"',
      got: asCode(endings[index]),
    }));
  }
  // A full grid has no food, and drawing that must not crash.
  trial.exhibit(new Frame(trial, 10, [{ ...SCENE, status: "won", food: null }]).drawing);
});
