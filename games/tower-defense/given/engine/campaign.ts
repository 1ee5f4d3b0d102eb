import { SLOTS } from "../game";
import type { Archetype, Game, Level, Prototype } from "../game";
import type { Controls, Part, Status } from "../parts";
import type { PrototypeChanges } from "./battlefield";
import { LiveLevel } from "./live-level";
import type { Figures } from "./live-level";
import { PartFactory } from "./part-factory";
import { hasRole, Rulebook } from "./rulebook";
import { successorsOf } from "./successors";

export const STEPS_PER_SECOND = 60;
const POINTS_PER_KILL = 10;

/** A game from its first level to its end, one fixed step at a time. Rules act on it through `Controls`. */
export class Campaign implements Controls {
  public liveLevel: LiveLevel;
  public status: Status = "playing";
  public score = 0;
  public steps = 0;
  /** The time that the rules now being applied go by. */
  public seconds = 0;
  /** The index in the game's sequence of the level in play. */
  public position = 0;
  private readonly partFactory: PartFactory;
  private readonly rulebook: Rulebook;
  private isAdvancing = false;
  private isWonIfSaved = false;

  public constructor(
    private game: Game,
    private readonly parts: Part[],
  ) {
    this.partFactory = new PartFactory(parts);
    this.rulebook = new Rulebook(game.rules, this.partFactory);
    this.liveLevel = new LiveLevel(game, this.levelAt(0), this.partFactory);
  }

  public get lives(): number {
    return this.liveLevel.lives;
  }

  public get resources(): number {
    return this.liveLevel.resources;
  }

  public get levelStatus(): Status {
    return this.liveLevel.status;
  }

  public get hasWavesLeft(): boolean {
    return this.liveLevel.waves.areLeft;
  }

  public count(archetype: Archetype): number {
    return this.liveLevel.battlefield.sprites.reduce(
      (count, sprite) => count + Number(sprite.archetype === archetype),
      0,
    );
  }

  public alter(what: "lives" | "resources" | "score", amount: number): void {
    if (what === "score") this.score += amount;
    else this.liveLevel[what] = Math.max(0, this.liveLevel[what] + amount);
  }

  public startWave(): { readonly isOut: boolean } | undefined {
    return this.liveLevel.waves.startNext();
  }

  public endLevel(status: "won" | "lost"): void {
    // With no life left, a win counts only if a later rule gives one back.
    if (status === "won" && this.lives <= 0) this.isWonIfSaved = true;
    else if (this.liveLevel.status === "playing") this.liveLevel.status = status;
  }

  public advanceLevel(): void {
    this.isAdvancing = true;
  }

  public endGame(status: "won" | "lost"): void {
    if (this.status === "playing") this.status = status;
  }

  public step(): void {
    const { liveLevel } = this;
    const { killed, escaped } = liveLevel.battlefield.step(1 / STEPS_PER_SECOND);
    for (const enemy of killed) this.alter("resources", enemy.strategies.cost?.value ?? 0);
    this.score += POINTS_PER_KILL * killed.length;
    this.alter("lives", -escaped.length);
    liveLevel.waves.step(1 / STEPS_PER_SECOND);
    this.steps++;
    liveLevel.steps++;

    // A second round lets rules see an end that a later rule, or a default, has just brought about.
    const fired = new Set<object>();
    this.applyRules(fired);
    const isOutOfLives = this.lives <= 0 && liveLevel.status === "playing";
    this.applyDefaults();
    if (liveLevel.status !== "playing") this.applyRules(fired);
    if (isOutOfLives && this.lives > 0) liveLevel.status = "playing";
    this.isWonIfSaved = false;

    if (this.status !== "playing") return;
    if (this.isAdvancing || liveLevel.status === "won") this.nextLevel();
    else if (liveLevel.status === "lost") this.endGame("lost");
  }

  public revise(game: Game, figures?: Figures): void {
    const changes = this.revisePrototypes(game.prototypes);
    const level = successorsOf(this.game.levels, game.levels).get(this.liveLevel.level);
    // A level may be played more than once.
    const round = this.game.sequence
      .slice(0, this.position)
      .filter((id) => id === this.liveLevel.level.id).length;
    const places = game.sequence.flatMap((id, place) => (id === level?.id ? place : []));
    this.game = game;
    this.rulebook.revise(game.rules);
    this.position =
      places[round] ?? places.at(-1) ?? Math.min(this.position, game.sequence.length - 1);
    if (level && places.length > 0) this.liveLevel.revise(game, level, changes, figures);
    else this.liveLevel = new LiveLevel(game, this.levelAt(this.position), this.partFactory);
  }

  private revisePrototypes(prototypes: Prototype[]): PrototypeChanges {
    const recipesOf = (prototype: Prototype): string[] =>
      SLOTS.map((slot) => this.partFactory.recipeOf(slot, prototype[slot]));
    const successors = successorsOf(this.game.prototypes, prototypes);
    const before = [...successors.keys()].map(recipesOf);
    this.partFactory.revise(prototypes, successors);
    return new Map(
      [...successors].map(([old, prototype], index) => {
        const recipes = recipesOf(prototype);
        const slots = SLOTS.filter((_slot, place) => recipes[place] !== before[index][place]);
        return [old, { prototype, slots }];
      }),
    );
  }

  private applyRules(fired: Set<object>): void {
    for (const [rulebook, steps] of [
      [this.liveLevel.rulebook, this.liveLevel.steps],
      [this.rulebook, this.steps],
    ] as const) {
      this.seconds = steps / STEPS_PER_SECOND;
      rulebook.apply(this, fired);
    }
  }

  /** What happens where no rule says. */
  private applyDefaults(): void {
    if (this.lives <= 0) this.endLevel("lost");
    else if (this.isWonIfSaved) this.endLevel("won");
    if (this.liveLevel.waves.areUnderWay || this.count("ENEMY") > 0) return;
    const rules = [...this.liveLevel.level.rules, ...this.game.rules];
    if (!hasRole(rules, "starts waves", this.parts)) this.startWave();
    if (!hasRole(rules, "wins", this.parts) && !this.hasWavesLeft && this.count("ENEMY") === 0)
      this.endLevel("won");
  }

  private nextLevel(): void {
    this.isAdvancing = false;
    if (this.position + 1 >= this.game.sequence.length) this.endGame("won");
    else this.liveLevel = new LiveLevel(this.game, this.levelAt(++this.position), this.partFactory);
  }

  private levelAt(position: number): Level {
    const level = this.game.levels.find(({ id }) => id === this.game.sequence[position]);
    if (!level) throw new Error(`The game has no level "${this.game.sequence[position]}".`);
    return level;
  }
}
