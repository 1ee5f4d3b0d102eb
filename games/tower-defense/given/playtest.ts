// Plays each level without a screen: once doing nothing, and then with the bot until it wins or gives up.
import { Bot, tacticsFor, Traffic } from "./bot";
import { Engine } from "./engine/engine";
import { levelAlone } from "./game";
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
  /** How the bot's moves fared in one game from the start, unless that stopped at a level which it could not win alone. */
  wholeGame?: WholeGame;
  /** The ids of levels that are not in the game's sequence. */
  leftOut: string[];
}

export interface WholeGame {
  ending: Ending;
  /** The level in which it ended, and those of the sequence that it never came to. */
  level: string;
  unreached: string[];
  plan: Move[];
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
  newEngine: (game: Game) => Engine,
  share: (done: number) => number,
): Generator<PlaytestProgress, LevelReport> {
  const begin = (): Engine => newEngine(levelAlone(game, id));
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

/** The bot's best moves in each level, timed for one game from the start. */
export function planThrough(levels: LevelReport[]): Move[] {
  const plan: Move[] = [];
  let start = 0;
  for (const { best } of levels) {
    plan.push(...best.moves.map((move) => ({ ...move, at: start + move.at })));
    if (best.ending !== "won") break;
    start += best.seconds;
  }
  return plan;
}

/** A rule may end the game early, or be used up in an earlier level, so the levels' wins need not add up. */
function* playThrough(
  engine: Engine,
  levels: LevelReport[],
): Generator<PlaytestProgress, WholeGame | undefined> {
  const plan = planThrough(levels);
  const left = [...plan];
  const longest = levels.reduce((total, { best }) => total + best.seconds, LONGEST_PLAY);
  for (let seconds = 1; seconds < longest && engine.getStatus() === "playing"; seconds++) {
    playPlan(engine, left, seconds);
    yield { share: levels.length / (levels.length + 1), doing: "The whole game" };
  }
  const status = engine.getStatus();
  const reached = levels.slice(0, engine.getLevelsPassed() + 1);
  if (status !== "won" && reached.some(({ best }) => best.ending !== "won")) return undefined;
  return {
    ending: status === "playing" ? "unfinished" : status,
    level: engine.getLevelId(),
    unreached: [...new Set(levels)].filter((level) => !reached.includes(level)).map(({ id }) => id),
    plan,
  };
}

/**
 * It pauses after each second of play, so that its caller can show progress, or stop.
 * @param ownParts parts to use beside the built-in ones
 * @param newEngine makes the engine for each play
 */
export function* playtest(
  game: Game,
  ownParts: Part[] = [],
  newEngine: (game: Game) => Engine = (played): Engine => new Engine(played, ownParts),
): Generator<PlaytestProgress, Playtest> {
  const levels: LevelReport[] = [];
  for (const [index, id] of game.sequence.entries()) {
    const share = (done: number): number => (index + done) / (game.sequence.length + 1);
    levels.push(
      levels.find((earlier) => earlier.id === id) ?? (yield* testLevel(game, id, newEngine, share)),
    );
  }
  const isFirstWon = levels[0]?.best.ending === "won";
  return {
    levels,
    wholeGame: isFirstWon ? yield* playThrough(newEngine(game), levels) : undefined,
    leftOut: game.levels.map(({ id }) => id).filter((id) => !game.sequence.includes(id)),
  };
}
