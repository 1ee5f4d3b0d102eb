// Follows one game by the handout's rules. Only the hidden checks import this, so it stays with the instructor.
import { asCode, counted } from "bullseye-kit/basics";
import type { Mismatch } from "bullseye-kit/checks";
import type { Cell, Direction, Status } from "bullseye-kit/snake";
import { FIRST_CELL, FOOD_BONUS } from "../api";
import { isOnGrid, isSame, next, overlaps, turned } from "../judges/cells";
import type { Start } from "./moves";
import type { Sight, Tick } from "./player";

/** Its `called` is only the last few lines: how things stood, and the call that went wrong. */
export type Objection = Required<Pick<Mismatch, "called" | "member" | "expected" | "got">>;

function cellsIn(text: string): Cell[] {
  return text.split(" ").map((cell) => {
    const [x, y] = cell.split(",").map(Number);
    return { x, y };
  });
}

export class Referee {
  private body: Cell[];
  private heading: Direction;
  private lastMove: Direction;
  /** Undefined while it is the game's turn to place it. */
  private food: Cell | undefined;
  private status: Status = "playing";
  private isGrowing = false;
  private score = 0;
  private foodsEaten = 0;
  private progress = 0;
  /** The snake of a lost game, as it was first seen. */
  private lastBody: string | undefined;
  private story = (): string => "";

  public constructor(private readonly start: Start) {
    this.body = start.position?.body ?? [FIRST_CELL];
    this.heading = this.lastMove = start.position?.heading ?? "up";
    this.food = start.position?.food;
  }

  public objectionToTick({ stops, after }: Tick): Objection | undefined {
    const carried = this.progress;
    this.progress += this.parts();
    const steps = Math.floor(this.progress / 500);
    this.progress %= 500;
    const miscount = {
      called: `// ${counted(this.foodsEaten, "food is", "foods are")} eaten, and ${carried} parts of progress are left over\ngame.tick(beforeStep)`,
      member: "SnakeGame.tick",
      expected: `${counted(steps, "step")}, each with its call of beforeStep`,
      got: `${counted(stops.length, "call")} of beforeStep`,
    };
    for (let step = 0; step < steps && this.status === "playing"; step++) {
      const objection = this.objectionTo(stops[step]?.sight ?? after);
      if (step >= stops.length) return after.status === "playing" ? miscount : objection;
      if (objection) return objection;
      this.step(stops[step].keys);
    }
    const isOverrun = this.status === "playing" && stops.length > steps;
    return isOverrun ? miscount : this.objectionTo(after);
  }

  public objectionTo(sight: Sight): Objection | undefined {
    const about = (field: keyof Sight, expected: string, member = "SnakeGame.step"): Objection => {
      const cells = field === "body" || field === "food" ? sight[field] : null;
      const shown = cells && (field === "body" ? cellsIn(cells) : cellsIn(cells)[0]);
      const called = `${this.story()}game.getScene().${field}`;
      return { called, member, expected, got: asCode(shown ?? sight[field]) };
    };
    const body = this.body.map(({ x, y }) => `${x},${y}`).join(" ");
    if (this.status === "lost") this.lastBody ??= sight.body;
    if (sight.body !== (this.lastBody ?? body))
      return this.lastBody
        ? about("body", "a snake that stays where it was when the game was lost")
        : about("body", asCode(this.body), "Snake.move");
    for (const field of ["status", "foodsEaten", "score"] as const)
      if (sight[field] !== this[field]) return about(field, asCode(this[field]));
    if (this.status === "lost") return undefined;
    const speed = this.parts() / 500;
    if (!(Math.abs(sight.speed - speed) < 1e-9))
      return about("speed", asCode(speed), "SnakeGame.getScene");
    const [food] = cellsIn(sight.food ?? "");
    if (this.food) return isSame(food, this.food) ? undefined : about("food", asCode(this.food));
    this.food = food;
    const isFree = isOnGrid(food) && !this.body.some((cell) => isSame(cell, food));
    return isFree ? undefined : about("food", "a cell of the grid that the snake is not on");
  }

  private parts(): number {
    return 5 * this.start.speed + this.foodsEaten * this.start.rate;
  }

  private step(keys: Direction[]): void {
    const { body, lastMove, food, foodsEaten } = this;
    this.story = (): string =>
      [
        `// the snake is ${counted(body.length, "cell")} long, with its head at ${asCode(body[0])}, and last moved ${lastMove}`,
        `// the food is at ${asCode(food)}, and ${counted(foodsEaten, "food is", "foods are")} eaten`,
        ...keys.map((key) => `game.steer(${asCode(key)})`),
        "// the next step of a tick\n",
      ].join("\n");
    for (const key of keys)
      if (body.length === 1 || key !== turned(lastMove, 2)) this.heading = key;
    this.body = [next(body[0], this.heading), ...(this.isGrowing ? body : body.slice(0, -1))];
    this.lastMove = this.heading;
    this.isGrowing = isSame(this.body[0], food);
    if (overlaps(this.body)) this.status = "lost";
    if (!this.isGrowing) return;
    this.score += Math.floor((this.start.rate * this.parts()) / 5) + FOOD_BONUS;
    this.foodsEaten++;
    this.food = undefined;
  }
}
