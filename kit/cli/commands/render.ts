import path from "node:path";
import { InputError, listed } from "../../../grader/base";
import { picture, rendererName } from "../../../grader/canvas";
import type { Surface } from "../../../grader/canvas";
import { deadlineIn, forUser, fromUser, writeWhole } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { print, remarkOnRenderer } from "../../common/output";
import { compileAnswer } from "../../game-host/compile-answer";
import type { Frame } from "../../game-host/game-shell";
import { GifWriter } from "../../game-host/gif-writer";
import { refuseForeignFlags, shellExample, shellFlags, shellOf } from "../../game-host/shells";
import { answerLocation } from "../../workspace/answer";

const MAX_SIDE = 12_000;
const MAX_PAINTING_MS = 30_000;

function paint(layers: Frame, scale: number, format: "png" | "svg" = "png"): Surface {
  const view = {
    x: 0,
    y: 0,
    width: Math.max(...layers.map(({ width }) => width)),
    height: Math.max(...layers.map(({ height }) => height)),
  };
  if (Math.max(view.width, view.height) * scale > MAX_SIDE)
    throw new InputError(
      `The picture would be over ${MAX_SIDE} pixels across; choose a smaller --scale.`,
    );
  const isLate = deadlineIn(MAX_PAINTING_MS);
  const beforeMark = (): void => {
    if (isLate())
      throw new InputError(
        "The drawing is too heavy to paint; look for a loop that draws without need.",
      );
  };
  return picture(layers, { view, scale, format, paper: "#ffffff", beforeMark });
}

async function run(args: Arguments): Promise<number> {
  const [name] = args.operands;
  const game = shellOf(name);
  refuseForeignFlags("render", name, args);
  const out = fromUser(args.required("out", "picture.png"));
  const format = path.extname(out).slice(1).toLowerCase();
  const formats = ["png", "svg", ...(game.animate ? ["gif"] : [])];
  if (!formats.includes(format))
    throw new InputError(
      `--out must end in ${listed(
        formats.map((ending) => `.${ending}`),
        "or",
      )} for ${name}.`,
    );
  const scale = args.number("scale", { low: 0.1, high: 16 }) ?? 1;
  const compiled = await compileAnswer(name, answerLocation(name, args.text("from")));
  if (format === "png" || format === "svg") {
    writeWhole(out, paint(await game.render(compiled, args), scale, format).encode());
  } else {
    const gif = new GifWriter();
    await game.animate?.(compiled, args, (frame, seconds) => gif.add(paint(frame, scale), seconds));
    writeWhole(out, gif.finish());
  }
  remarkOnRenderer(rendererName());
  print(`Wrote ${forUser(out)}`);
  return EXIT.done;
}

export const command: Command = {
  name: "render",
  operands: ["ASSIGNMENT", "[GAME_FILE]"],
  about: "Draws the course's solution, or a hand-in, without a screen.",
  flags: {
    out: { value: "FILE", help: "The picture to write: .png, .svg, or .gif for an animation" },
    from: { value: "PATH", help: "Draw this hand-in, in the sandbox" },
    seed: { value: "N", help: "The number from which all random values are made" },
    scale: { value: "N", help: "Enlarge the picture (default 1)" },
    ...shellFlags("render"),
  },
  example: shellExample("render", ["--out", "picture.png"]),
  run,
};
