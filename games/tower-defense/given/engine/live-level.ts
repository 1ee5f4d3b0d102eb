import type { Game, Level, Point } from "../game";
import type { Status } from "../parts";
import { Battlefield } from "./battlefield";
import type { PrototypeChanges } from "./battlefield";
import type { PartFactory } from "./part-factory";
import { Rulebook } from "./rulebook";
import { Waves } from "./waves";
import { keepOnWay, wayOf } from "./ways";

export type Figures = Pick<Level, "lives" | "resources">;

/** One level in play. Each starts with its own lives and resources, and an empty field. */
export class LiveLevel {
  public lives: number;
  public resources: number;
  public steps = 0;
  public status: Status = "playing";
  public readonly battlefield: Battlefield;
  public readonly waves: Waves;
  public readonly rulebook: Rulebook;

  public constructor(
    public game: Game,
    public level: Level,
    public readonly partFactory: PartFactory,
  ) {
    [this.lives, this.resources] = [level.lives, level.resources];
    this.battlefield = new Battlefield(game.prototypes, partFactory);
    this.waves = new Waves(level.waves, this.battlefield);
    this.rulebook = new Rulebook(level.rules, partFactory);
  }

  /** The ways that enemies take, each from its spawn point. */
  public paths(): Point[][] {
    const ownPath = (id: string): Point[] =>
      (this.game.prototypes.find((prototype) => prototype.id === id)?.movement?.parameters.Path ??
        []) as Point[];
    const paths = this.level.waves.flatMap(({ x, y, path, queue }) =>
      (path.length > 0 ? [path] : [...new Set(queue)].map(ownPath)).map((points) => [
        { x, y },
        ...points,
      ]),
    );
    return [
      ...new Map(
        paths
          .filter(({ length }) => length > 1)
          .map((path) => [JSON.stringify(path), path.map(({ x, y }) => ({ x, y }))]),
      ).values(),
    ];
  }

  /** Unless the present figures are given, a change to the starting ones is added to them, but never takes the last life. */
  public revise(game: Game, level: Level, changes: PrototypeChanges, figures?: Figures): void {
    this.lives = Math.max(1, figures?.lives ?? this.lives + level.lives - this.level.lives);
    this.resources = Math.max(
      0,
      figures?.resources ?? this.resources + level.resources - this.level.resources,
    );
    [this.game, this.level] = [game, level];
    const ways = new Map(this.battlefield.sprites.map((sprite) => [sprite, wayOf(sprite)]));
    this.resources += this.battlefield.revise(game.prototypes, changes);
    this.waves.revise(level.waves);
    this.rulebook.revise(level.rules);
    for (const [sprite, way] of ways) if (sprite.archetype === "ENEMY") keepOnWay(sprite, way);
  }
}
