// Snake on a canvas. Keys and time come from here; the rules and the drawing are the answer's.
import {
  element,
  forget,
  inSlices,
  load,
  openStorage,
  recall,
  remember,
  settings,
  showCrashes,
} from "bullseye-kit/game-page";
import type { SnakeCode } from "../../../spec/snake/api";
import { GRID_SIZE, PlaySession, STRIP_HEIGHT } from "../given";
import type { Playable } from "../given";
import { bestIn, QUESTIONS } from "../given/play-session";
import type { Choice } from "../given/play-session";
import { RecordedGame } from "./recorded-game";
import type { GameRecord } from "./recorded-game";
import { onSwipe, touchPad } from "./touch";

const CELL_SIZE = 16;
const BEST_KEY = "bullseye snake best";
const PLAYING_KEY = "bullseye snake playing";
const KEEP_EVERY_MS = 1000;

/** A game in play, which outlasts the page. */
interface KeptGame extends Choice {
  version: 1;
  record: GameRecord;
}

showCrashes();
const { Settings, problemWith } = load<SnakeCode>("Settings.ts");
const { newGame } = load<SnakeCode>("SnakeGame.ts");
const view = new (load<SnakeCode>("SnakeView.ts").SnakeView)(CELL_SIZE);
let best = bestIn(recall(BEST_KEY));
let session: PlaySession | undefined;
let playing: { choice: Choice; game: RecordedGame } | undefined;
/** What this page last stored, so that a paused tab does not undo another's game. */
let lastKept: string | undefined;

const canvas = element("canvas", {
  width: GRID_SIZE * CELL_SIZE,
  height: GRID_SIZE * CELL_SIZE + STRIP_HEIGHT,
  tabIndex: 0,
});
const pauseCover = element(
  "div",
  { className: "cover", hidden: true, onclick: () => session?.press("p") },
  element("h1", {}, "Paused"),
  "Click, or press P, to go on",
);
const status = element("p", { role: "status" });

const questions = (["speed", "rate"] as const).map((name) => {
  const input = element("input", {
    inputMode: "numeric",
    value: String(settings<Partial<Choice>>()[name] ?? (name === "speed" ? 15 : 5)),
  });
  const problem = element("span", { className: "problem", role: "alert" });
  return { input, problem, label: element("label", {}, QUESTIONS[name], input, problem) };
});

const gameFor = ({ speed, rate }: Choice): Playable => newGame(new Settings(speed, rate));

function keepGame(): void {
  const text =
    playing?.game.getScene().status === "playing"
      ? JSON.stringify({
          version: 1,
          ...playing.choice,
          record: playing.game.record,
        } satisfies KeptGame)
      : undefined;
  if (text === lastKept) return;
  lastKept = text;
  if (text) remember(PLAYING_KEY, text);
  else forget(PLAYING_KEY);
}

/** @param first the game to begin with, in place of a new one */
function begin(choice: Choice, first?: RecordedGame): void {
  const waiting = first ? [first] : [];
  const next = (): Playable => {
    playing = { choice, game: waiting.pop() ?? new RecordedGame(() => gameFor(choice)) };
    return playing.game;
  };
  session = new PlaySession(next, choice, best);
  form.hidden = true;
}

/** Takes up the game that a reload broke off, paused. A record that is damaged, or of other settings than those asked for, counts as none. */
async function resume(): Promise<void> {
  try {
    const { version, speed, rate, record } = JSON.parse(recall(PLAYING_KEY) ?? "") as KeptGame;
    const asked = { speed, rate, ...settings<Partial<Choice>>() };
    if (version !== 1 || asked.speed !== speed || asked.rate !== rate) return;
    const game = await inSlices(RecordedGame.restore(() => gameFor(asked), record));
    if (session || game?.getScene().status !== "playing") return;
    [questions[0].input.value, questions[1].input.value] = [String(speed), String(rate)];
    begin(asked, game);
    press("p");
    keepGame();
  } catch {
    // The answer may have changed since, and a new game will show what is wrong with it.
  }
}

function start(): void {
  for (const { input, problem } of questions) problem.textContent = problemWith(input.value) ?? "";
  const refused = questions.find(({ problem }) => problem.textContent !== "");
  if (refused) return refused.input.select();
  const [speed, rate] = questions.map(({ input }) => Number(input.value));
  begin({ speed, rate });
  canvas.focus();
}

// Not a <form>: a notebook's frame does not allow those to be sent.
const form = element(
  "div",
  { className: "cover" },
  element("h1", {}, "Snake"),
  ...questions.map(({ label }) => label),
  element("button", { className: "main", onclick: start }, "Start"),
);

/** @returns whether the key means anything */
function press(key: string): boolean {
  if (key !== "n") return session?.press(key) ?? false;
  [session, playing, form.hidden, pauseCover.hidden] = [undefined, undefined, false, true];
  questions[0].input.select();
  return true;
}

addEventListener("keydown", (event) => {
  const key = event.key === " " ? "space" : event.key.replace("Arrow", "").toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!session) {
    if (key === "enter") start();
  } else if (press(key)) {
    event.preventDefault();
    keepGame();
  }
});
onSwipe(canvas, press);
addEventListener("blur", () => session?.pause());
addEventListener("pagehide", keepGame);
setInterval(keepGame, KEEP_EVERY_MS);

/** Another tab may have done better meanwhile. */
function keepBest(own: NonNullable<typeof best>): void {
  const stored = bestIn(recall(BEST_KEY));
  best = stored && stored.score > own.score ? stored : own;
  remember(BEST_KEY, JSON.stringify(best));
}

function drawFrame(seconds: number): void {
  const shown = session?.advance(seconds);
  if (shown?.best && shown.best.score > (best?.score ?? -1)) keepBest(shown.best);
  const figures =
    shown &&
    `Score ${shown.scene.score}, length ${shown.scene.body.length}${{ playing: "", lost: ", game over", won: ", you win" }[shown.scene.status]}.`;
  const text = `${figures ?? ""} ${best ? `Best: ${best.score} (S ${best.speed}, R ${best.rate}).` : "No best score yet."}`;
  if (status.textContent !== text) status.textContent = text;
  if (!shown) return;
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  view.draw(ctx, shown.scene, shown.framesPerSecond);
  pauseCover.hidden = !shown.isPaused;
}

function loop(before: number): void {
  requestAnimationFrame((now) => {
    drawFrame(Math.max(0, now - before) / 1000);
    loop(now);
  });
}

document.body.append(
  element("div", { className: "field" }, canvas, pauseCover, form),
  status,
  touchPad(press),
  element(
    "p",
    { className: "keys" },
    "Arrows or WASD steer · P pauses · R restarts · N changes S and R",
  ),
);
openStorage()
  .then(async () => {
    best = bestIn(recall(BEST_KEY));
    await resume();
    if (!session && Object.keys(settings()).length === 2) start();
  })
  .catch(reportError);
loop(performance.now());
