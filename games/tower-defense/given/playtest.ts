// Plays each level without a screen: once doing nothing, and then with the bot until it wins or gives up.
import { Bot, tacticsFor, Traffic } from "./bot";
import { Engine } from "./engine/engine";
import type { Game } from "./game";
import type { Part } from "./parts";
import { playPlan } from "./plan";
import type { Move } from "./plan";

/** "unfinished" is a level that was still going when the time was up. */
export type Ending = "won" | "lost" | "unfinished";

export interface Play {
  ending: Ending;
  seconds: number;
  /** One for each second, and one for the end. */
  lives: number[];
  coins: number[];
  /** Timed from the start of the level. */
  moves: Move[];
}

export interface LevelReport {
  id: string;
  doingNothing: Play;
  /** The bot's win, or else the try that lasted longest. */
  best: Play;
  tries: number;
}

export interface Playtest {
  levels: LevelReport[];
  /** Where every level was won alone: how those moves fared in one game from the start. */
  wholeGame?: { ending: Ending; level: string; plan: Move[] };
}

export interface PlaytestProgress {
  /** From 0 to 1. */
  share: number;
  doing: string;
}

export const LONGEST_PLAY = 600;
const TURN_SECONDS = 0.5;
/** No further try begins once a level has had this many sprites on the field, summed over all turns. */
const MOST_WORK = 150_000;

function* playLevel(
  engine: Engine,
  traffic: Traffic,
  progress: PlaytestProgress,
  bot?: Bot,
): Generator<PlaytestProgress, Play> {
  const play: Play = { ending: "unfinished", seconds: 0, lives: [], coins: [], moves: [] };
  let scene = engine.execute(0);
  for (;;) {
    const status = engine.getStatus();
    const isOver = status !== "playing" || scene.seconds >= LONGEST_PLAY;
    if (!isOver) play.moves.push(...(bot?.build(scene) ?? []));
    if (isOver || Number.isInteger(scene.seconds)) {
      play.lives.push(scene.lives);
      play.coins.push(Math.floor(scene.resources));
      yield progress;
    }
    if (isOver)
      return {
        ...play,
        seconds: scene.seconds,
        ending: status === "playing" ? "unfinished" : status,
      };
    scene = engine.execute(TURN_SECONDS);
    traffic.watch(scene);
  }
}

function* testLevel(
  game: Game,
  id: string,
  parts: Part[],
  share: (done: number) => number,
): Generator<PlaytestProgress, LevelReport> {
  const begin = (): Engine => new Engine({ ...game, sequence: [id] }, parts);
  const traffic = new Traffic(begin().getPaths());
  const doingNothing = yield* playLevel(begin(), traffic, {
    share: share(0),
    doing: `Level ${id}: doing nothing`,
  });
  const tactics = tacticsFor(begin().getTowersOnSale());
  const report = { id, doingNothing, best: doingNothing, tries: 0 };
  for (const tactic of tactics) {
    if (report.best.ending === "won") break;
    const progress = {
      share: share(++report.tries / (tactics.length + 1)),
      doing: `Level ${id}: try ${report.tries}`,
    };
    const engine = begin();
    const play = yield* playLevel(
      engine,
      traffic,
      progress,
      new Bot(engine, tactic, traffic.places()),
    );
    if (report.tries === 1 || play.ending === "won" || play.seconds >= report.best.seconds)
      report.best = play;
    // It would take as long again to learn nothing new.
    if (play.ending === "unfinished" || traffic.spritesSeen > MOST_WORK) break;
  }
  return report;
}

/** A rule of the whole game may have fired in an earlier level, so the levels' wins need not add up. */
function* playThrough(
  game: Game,
  parts: Part[],
  levels: LevelReport[],
): Generator<PlaytestProgress, Playtest["wholeGame"]> {
  const engine = new Engine(game, parts);
  const plan: Move[] = [];
  let start = 0;
  for (const { best } of levels) {
    plan.push(...best.moves.map((move) => ({ ...move, at: start + move.at })));
    start += best.seconds;
  }
  const left = [...plan];
  for (
    let seconds = 1;
    seconds < start + LONGEST_PLAY && engine.getStatus() === "playing";
    seconds++
  ) {
    playPlan(engine, left, seconds);
    yield { share: levels.length / (levels.length + 1), doing: "The whole game" };
  }
  const status = engine.getStatus();
  return { ending: status === "playing" ? "unfinished" : status, level: engine.getLevelId(), plan };
}

/**
 * It pauses after each second of play, so that its caller can show progress, or stop.
 * @param ownParts parts to use beside the built-in ones
 */
export function* playtest(
  game: Game,
  ownParts: Part[] = [],
): Generator<PlaytestProgress, Playtest> {
  const levels: LevelReport[] = [];
  for (const [index, id] of game.sequence.entries()) {
    const share = (done: number): number => (index + done) / (game.sequence.length + 1);
    levels.push(
      levels.find((earlier) => earlier.id === id) ?? (yield* testLevel(game, id, ownParts, share)),
    );
  }
  const isEachWon = levels.every(({ best }) => best.ending === "won");
  return { levels, wholeGame: isEachWon ? yield* playThrough(game, ownParts, levels) : undefined };
}
