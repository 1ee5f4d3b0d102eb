import { element, load, showCrashes } from "bullseye-kit/game-page";
import { DARTS_IN_WORDS, SCORE_STRIP } from "../../../spec/darts/api";
import type { Darts } from "../../../spec/darts/api";

const [SIZE, INTERVAL] = [300, 70];

showCrashes();
const canvas = element("canvas");
const tally = element("p", { role: "status" });
const totals: number[] = [];

function playOnce(): void {
  // Setting the size also clears the canvas and all its settings.
  Object.assign(canvas, { width: SIZE, height: SIZE + SCORE_STRIP });
  totals.push(
    load<Darts>("DartsGame.ts").playDarts(
      canvas.getContext("2d") as CanvasRenderingContext2D,
      SIZE,
      INTERVAL,
    ),
  );
  tally.textContent = `Game ${totals.length}: ${totals.at(-1)} points. Best: ${Math.max(...totals)}. Click to toss again.`;
}

document.body.append(
  element(
    "button",
    { className: "board", ariaLabel: `Toss ${DARTS_IN_WORDS} darts`, onclick: playOnce },
    canvas,
  ),
  tally,
);
playOnce();
