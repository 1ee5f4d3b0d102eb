import { element, load, openStorage, recall, remember, showCrashes } from "bullseye-kit/game-page";
import { DARTS_IN_WORDS, SCORE_STRIP } from "../../../spec/darts/api";
import type { Darts } from "../../../spec/darts/api";

const [SIZE, INTERVAL] = [300, 70];
const BEST_KEY = "bullseye darts best";

showCrashes();
const canvas = element("canvas");
const tally = element("p", { role: "status" });
const totals: number[] = [];
let isStorageOpen = false;

/** Another tab, or an earlier visit, may have done better. */
function showTally(): void {
  if (totals.length === 0) return;
  const stored = Number.parseFloat(recall(BEST_KEY) ?? "");
  // An answer that is not right yet may give anything for a total.
  const best = Math.max(0, ...[stored, ...totals].filter(Number.isFinite));
  if (isStorageOpen && best !== stored) remember(BEST_KEY, String(best));
  tally.textContent = `Game ${totals.length}: ${totals.at(-1)} points. Best: ${best}. Click to toss again.`;
}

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
  showTally();
}

document.body.append(
  element(
    "button",
    { className: "board", ariaLabel: `Toss ${DARTS_IN_WORDS} darts`, onclick: playOnce },
    canvas,
  ),
  tally,
);
void openStorage().then(() => {
  isStorageOpen = true;
  showTally();
});
playOnce();
