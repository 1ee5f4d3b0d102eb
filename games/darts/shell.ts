import { gamePage, inSandbox, record, SEED_RANGE } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, Frame, GameShell } from "bullseye-kit/games";
import { SCORE_STRIP } from "../../spec/darts/api";
import type { Darts } from "../../spec/darts/api";
import { drawLabels, LABEL_MARGIN, measureRings } from "./labels";

const PIXELS = { low: 1, high: 4000 };

function render(compiled: CompiledHandIn, args: Arguments): Promise<Frame> {
  const size = args.number("size", PIXELS) ?? 300;
  const interval = args.number("interval", PIXELS) ?? 70;
  const seed = args.number("seed", SEED_RANGE);
  return inSandbox<Darts, Frame>(compiled, seed ?? 0, (student) => {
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

async function page(compiled: CompiledHandIn): Promise<string> {
  // One game in the sandbox first, since an endless loop would freeze the browser's tab.
  await inSandbox<Darts, unknown>(compiled, 0, ({ code, canvas }) =>
    code.playDarts(canvas(300, 300 + SCORE_STRIP), 300, 70),
  );
  return gamePage(compiled);
}

export default {
  flags: {
    render: {
      size: {
        value: "N",
        help: "the largest ring's diameter (default 300). With --seed, a whole game is drawn",
      },
      interval: { value: "N", help: "the difference between neighbouring diameters (default 70)" },
      labels: { help: "add each ring's radius and points" },
    },
  },
  examples: {
    render: ["--size", "300", "--interval", "80", "--out", "board.png"],
    play: ["--from", "work/darts"],
  },
  render,
  browser: { width: 440, height: 420, page },
} satisfies GameShell;
