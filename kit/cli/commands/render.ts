import path from "node:path";
import { deadlineIn } from "../../../grader/helpers/time-limit";
import { InputError } from "../../base/errors";
import { writeWhole } from "../../base/files";
import { forUser, fromUser } from "../../base/paths";
import { picture } from "../../canvas/picture";
import { rendererName } from "../../canvas/renderer";
import { gameCalled, gameFlags, refuseForeignFlags } from "../../games/games";
import { answerLocation, loadProgram } from "../../games/stage";
import { EXIT } from "../command";
import type { Arguments, Command } from "../command";
import { print, remarkOnRenderer } from "../output";

const MAX_SIDE = 12_000;
const MAX_PAINTING_MS = 60_000;

async function run(args: Arguments): Promise<number> {
  const [name] = args.operands;
  const game = gameCalled(name);
  refuseForeignFlags("render", name, args);
  const out = fromUser(args.required("out", "board.png"));
  const format = path.extname(out).slice(1).toLowerCase();
  if (format !== "png" && format !== "svg") throw new InputError(`--out must end in .png or .svg, and ${path.basename(out)} does not.`);
  const scale = args.number("scale", { low: 0.1, high: 16 }) ?? 1;
  const layers = await game.render(await loadProgram(name, answerLocation(name, args.text("from"))), args);
  const view = { x: 0, y: 0, width: Math.max(...layers.map(({ width }) => width)), height: Math.max(...layers.map(({ height }) => height)) };
  if (Math.max(view.width, view.height) * scale > MAX_SIDE) throw new InputError(`The picture would be over ${MAX_SIDE} pixels across; choose a smaller --scale.`);
  const isLate = deadlineIn(MAX_PAINTING_MS);
  const beforeMark = (): void => {
    if (isLate()) throw new InputError("The drawing is too heavy to paint; look for a loop that draws without need.");
  };
  writeWhole(out, picture(layers, { view, scale, format, paper: "#ffffff", beforeMark }).encode());
  remarkOnRenderer(rendererName());
  print(`Wrote ${forUser(out)}`);
  return EXIT.done;
}

export const command: Command = {
  name: "render",
  operands: ["ASSIGNMENT"],
  about: "Draws the reference solution, or a hand-in, without a screen.",
  flags: {
    out: { value: "FILE", help: "The picture to write: .png or .svg" },
    from: { value: "PATH", help: "Draw this hand-in, in the sandbox" },
    seed: { value: "N", help: "Seed for chance. For darts, this draws a whole game instead of the board" },
    scale: { value: "N", help: "Enlarge the picture (default 1)" },
    ...gameFlags("render"),
  },
  example: ["darts", "--size", "300", "--interval", "80", "--out", "board.png"],
  run,
};
