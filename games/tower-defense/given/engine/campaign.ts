import type { Archetype, Game, Level } from "../game";
import type { Controls, Part, Status } from "../parts";
import { LiveLevel } from "./live-level";
import { PartFactory } from "./part-factory";
import { hasRole, Rulebook } from "./rulebook";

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
  private readonly partFactory: PartFactory;
  private readonly rulebook: Rulebook;
  private position = 0;
  private isAdvancing = false;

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
    if (this.liveLevel.status === "playing") this.liveLevel.status = status;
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
    this.applyDefaults();
    if (liveLevel.status !== "playing") this.applyRules(fired);

    if (this.status !== "playing") return;
    if (this.isAdvancing || liveLevel.status === "won") this.nextLevel();
    else if (liveLevel.status === "lost") this.endGame("lost");
  }

  public revise(game: Game): void {
    const { id } = this.liveLevel.level;
    this.game = game;
    this.rulebook.revise(game.rules);
    if (game.sequence[this.position] !== id)
      this.position = game.sequence.includes(id)
        ? game.sequence.indexOf(id)
        : Math.min(this.position, game.sequence.length - 1);
    if (game.sequence[this.position] === id)
      this.liveLevel.revise(game, this.levelAt(this.position));
    else this.liveLevel = new LiveLevel(game, this.levelAt(this.position), this.partFactory);
  }

  private applyRules(fired: Set<object>): void {
    for (const [rulebook, steps] of [
      [this.liveLevel.rulebook, this.liveLevel.steps],
      [this.rulebook, this.steps],
    ] as const) {
      if (this.lives <= 0) this.endLevel("lost");
      this.seconds = steps / STEPS_PER_SECOND;
      rulebook.apply(this, fired);
    }
  }

  /** What happens where no rule says. */
  private applyDefaults(): void {
    if (this.lives <= 0) this.endLevel("lost");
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
