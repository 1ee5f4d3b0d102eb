// A game in play, with a record of all that was done in it. A part may keep any state, so playing the record again is the one way to get it back.
import type { Engine, Game, Outcome, Part, Point } from "../../given";
import { STEPS_PER_SECOND } from "../../given/engine/campaign";
import type { Figures } from "../../given/engine/live-level";
import { levelAlone } from "../../given/game";
import { withoutArt } from "../art-files";
import { patched, patchesBetween } from "../authoring/history";
import type { Patch } from "../authoring/history";
import { repeatableEngine } from "./repeatable-engine";

type Deed = ({ place: string } & Point) | { sell: number } | { edit: Patch[]; figures?: Figures };

export interface MatchRecord {
  seed: number;
  /** As it was at the start, without its art. */
  game: Game;
  /** The key of the level, if one is played alone. */
  level?: string;
  deeds: (Deed & { step: number })[];
  steps: number;
}

/** What is played of a game. If the one level has been removed, that is all of it. */
function playedPartOf(game: Game, level: string | undefined): Game {
  const alone = level !== undefined && game.levels.find(({ key }) => key === level);
  return alone ? levelAlone({ ...game, levels: [alone] }, alone.id) : game;
}

export class Match {
  public readonly engine: Engine;
  private readonly start: Game;
  private readonly deeds: MatchRecord["deeds"] = [];

  /** @param level the key of the one level to play */
  public constructor(
    public game: Game,
    ownParts: Part[],
    public readonly level?: string,
    private readonly seed: number = Math.random(),
  ) {
    this.start = withoutArt(game);
    this.engine = repeatableEngine(playedPartOf(game, level), ownParts, seed);
  }

  /** It pauses after each second of play. The match has no art until it is next revised. */
  public static *restore(record: MatchRecord, ownParts: Part[]): Generator<void, Match> {
    const match = new Match(record.game, ownParts, record.level, record.seed);
    for (const deed of record.deeds) {
      yield* match.runTo(deed.step);
      if ("place" in deed) match.place(deed.place, deed);
      else if ("sell" in deed) match.sell(deed.sell);
      else match.revise(patched(match.game, deed.edit), deed.figures);
    }
    yield* match.runTo(record.steps);
    return match;
  }

  public get record(): MatchRecord {
    const { seed, start: game, level, deeds, steps } = this;
    return { seed, game, level, deeds, steps };
  }

  /** Whether leaving would throw anything away. */
  public get hasProgress(): boolean {
    const { engine } = this;
    const hasBuilt = this.deeds.some((deed) => "place" in deed);
    return (
      engine.getStatus() === "playing" &&
      (hasBuilt || engine.execute(0).score > 0 || engine.getLevelsPassed() > 0)
    );
  }

  private get steps(): number {
    return Math.round(this.engine.execute(0).seconds * STEPS_PER_SECOND);
  }

  public place(id: string, { x, y }: Point): Outcome {
    const outcome = this.engine.getActionsProcessor().placeTower(id, x, y);
    if (outcome.ok) this.note({ place: id, x, y });
    return outcome;
  }

  public sell(spriteId: number): Outcome {
    const outcome = this.engine.getActionsProcessor().sellTower(spriteId);
    if (outcome.ok) this.note({ sell: spriteId });
    return outcome;
  }

  public revise(game: Game, figures?: Figures): void {
    const edit = patchesBetween(withoutArt(this.game), withoutArt(game));
    this.game = game;
    this.engine.revise(playedPartOf(game, this.level), figures);
    if (edit.length > 0 || figures) this.note({ edit, figures });
  }

  private note(deed: Deed): void {
    this.deeds.push({ ...deed, step: this.steps });
  }

  private *runTo(step: number): Generator<void> {
    while (this.steps < step && this.engine.getStatus() === "playing") {
      this.engine.execute(Math.min(1, (step - this.steps) / STEPS_PER_SECOND));
      yield;
    }
  }
}
