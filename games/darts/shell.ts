import type { Program } from "../../grader/sandbox/student-code";
import type { Darts } from "../../spec/darts/api";
import { record } from "../../grader/canvas/picture";
import { SEED_RANGE } from "../../kit/common/command";
import type { Arguments } from "../../kit/common/command";
import type { Frame, Game } from "../../kit/game-host/game-shell";
import { gamePage } from "../../kit/game-host/page/page";
import { onStage } from "../../kit/game-host/in-sandbox";
import { drawLabels, LABEL_MARGIN, measureRings } from "./labels";
import { SCORE_STRIP } from "./score-strip";

const PIXELS = { low: 1, high: 4000 };

function render(program: Program, args: Arguments): Promise<Frame> {
  const size = args.number("size", PIXELS) ?? 300;
  const interval = args.number("interval", PIXELS) ?? 70;
  const seed = args.number("seed", SEED_RANGE);
  return onStage<Darts, Frame>(program, seed ?? 0, (student) => {
    const height = seed === undefined ? size : size + SCORE_STRIP;
    const ctx = student.canvas(size, height);
    if (seed === undefined) new student.code.DartBoard(size, interval).draw(ctx);
    else student.code.playDarts(ctx, size, interval);
    const layers = [student.recordingOf(ctx)];
    if (args.has("labels")) {
      const rings = measureRings(student, size, interval);
      layers.push(
        record(size + LABEL_MARGIN, height, (overlay) => drawLabels(overlay, size, rings)),
      );
    }
    return layers;
  });
}

async function page(program: Program): Promise<string> {
  // One game in the sandbox first, since an endless loop would freeze the browser's tab.
  await onStage<Darts, unknown>(program, 0, ({ code, canvas }) =>
    code.playDarts(canvas(300, 300 + SCORE_STRIP), 300, 70),
  );
  return gamePage(program);
}

export const darts: Game = {
  flags: {
    render: {
      size: { value: "N", help: "the largest ring's diameter (default 300)" },
      interval: { value: "N", help: "the difference between neighbouring diameters (default 70)" },
      labels: { help: "add each ring's radius and points" },
    },
  },
  render,
  browser: { width: 440, height: 420, page },
};
