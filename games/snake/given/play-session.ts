// What the terminal and the browser share: keys, time, pausing, restarting and the best score.
import { TICKS_PER_SECOND } from "./grid";
import type { Direction, Playable, Scene } from "./grid";

export interface Choice {
  speed: number;
  rate: number;
}

export interface Best extends Choice {
  score: number;
}

export interface SessionView {
  scene: Scene;
  isPaused: boolean;
  framesPerSecond: number;
  best: Best | null;
}

const KEYS: Record<string, Direction> = {
  up: "up",
  w: "up",
  down: "down",
  s: "down",
  left: "left",
  a: "left",
  right: "right",
  d: "right",
};
const MAX_WAITING_TURNS = 2;
/** After a hiccup the game goes on from where it was, and does not race to catch up. */
const MAX_FRAME_SECONDS = 0.25;

export const QUESTIONS: Record<keyof Choice, string> = {
  speed: "Starting speed S (1 to 100)",
  rate: "Increase rate R (1 to 100)",
};

/** Reads a stored best score. One that is damaged counts as none. */
export function bestIn(json: string | null): Best | null {
  try {
    const { score, speed, rate } = JSON.parse(json ?? "") as Best;
    return [score, speed, rate].every(Number.isFinite) ? { score, speed, rate } : null;
  } catch {
    return null;
  }
}

/** One player's run of games with one choice of speed and rate. */
export class PlaySession {
  private game: Playable;
  private turns: Direction[] = [];
  private isPaused = false;
  private ticksOwed = 0;
  private frameSeconds = 1 / TICKS_PER_SECOND;

  public constructor(
    private readonly newGame: () => Playable,
    private readonly choice: Choice,
    private best: Best | null,
  ) {
    this.game = newGame();
  }

  /**
   * @param key "up", "w", "space" and so on
   * @returns whether the key means anything
   */
  public press(key: string): boolean {
    if (key === "p" || key === "space") {
      this.isPaused = !this.isPaused && this.game.getScene().status === "playing";
    } else if (key === "r") {
      [this.game, this.turns, this.isPaused] = [this.newGame(), [], false];
    } else if (!Object.hasOwn(KEYS, key)) {
      return false;
    } else if (
      !this.isPaused &&
      this.turns.length < MAX_WAITING_TURNS &&
      this.turns.at(-1) !== KEYS[key]
    ) {
      this.turns.push(KEYS[key]);
    }
    return true;
  }

  public pause(): void {
    if (!this.isPaused) this.press("p");
  }

  /** Lets real time pass. The game always moves in whole ticks, however often this is called. */
  public advance(seconds: number): SessionView {
    this.frameSeconds += (Math.min(seconds, 1) - this.frameSeconds) / 20;
    this.ticksOwed += this.isPaused ? 0 : Math.min(seconds, MAX_FRAME_SECONDS) * TICKS_PER_SECOND;
    for (; this.ticksOwed >= 1; this.ticksOwed--) {
      // One waiting turn for each cell, so that a quick U-turn is two turns and neither is lost.
      this.game.tick(() => this.turns.splice(0, 1).forEach((turn) => this.game.steer(turn)));
    }
    const scene = this.game.getScene();
    if (scene.score > (this.best?.score ?? 0)) this.best = { ...this.choice, score: scene.score };
    return {
      scene,
      isPaused: this.isPaused,
      framesPerSecond: Math.round(1 / this.frameSeconds),
      best: this.best,
    };
  }
}
