// Sets up games. What to expect is read from the student's own Snake and Settings, so that their mistakes are not charged again.
import { demandAnswer } from "../../../grader/checks/check";
import type { Trial } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { Cell, Direction } from "../../../kit/given/snake/grid";
import type { Settings, Snake, SnakeCode, SnakeGame } from "../api";
import { bodyIn, isSame, sceneIn } from "./cells";

export const START: Cell = { x: 3, y: 7 };
export const FAR_AWAY: Cell = { x: 20, y: 25 };

/** Where the student's own snake has its head after 0, 1, 2... moves to the right from START. */
export function track({ run }: Trial<SnakeCode>, moves: number): Cell[] {
  return bodyIn(
    run(
      { called: "snake.move()", member: "Snake.move" },
      ({ Snake }, start, count) => {
        const snake = new Snake([start], "right");
        const heads = [start];
        for (let move = 1; move <= count; move++) {
          snake.move();
          const [head] = snake.getBody();
          heads[move] = { x: head?.x, y: head?.y };
        }
        return heads;
      },
      START,
      moves,
    ),
  );
}

/** A snake that is always bitten would end every game at its first step. The step before has charged that, so here it is mended. */
export function withSoundBite({ run }: Trial<SnakeCode>): void {
  run({ called: "snake.hasBittenItself()", member: "Snake.hasBittenItself" }, ({ Snake }) => {
    if (!new Snake([{ x: 1, y: 1 }], "up").hasBittenItself()) return;
    Object.assign(Snake.prototype as Snake, {
      hasBittenItself(this: Snake): boolean {
        return new Set(this.getBody().map(({ x, y }) => `${x},${y}`)).size < this.getBody().length;
      },
    });
  });
}

export interface Table {
  settings: Settings;
  game: SnakeGame;
}

export function setUp(
  { code }: Trial<SnakeCode>,
  speed: number,
  rate: number,
  food: Cell,
  body: Cell[] = [START],
  heading: Direction = "right",
): Table {
  const settings = new code.Settings(speed, rate);
  return { settings, game: new code.SnakeGame(settings, new code.Snake(body, heading), food) };
}

/** Asserts how far a snake that eats nothing has come after some ticks. */
export function demandPace(trial: Trial<SnakeCode>, speed: number, ticks: number): void {
  const parts = new trial.code.Settings(speed, 10).speedAfter(0);
  const path = track(trial, 31);
  const called = `// a snake at ${asCode(START)}, heading right, with Settings(${speed}, 10): ${parts} parts for each tick\ngame.tick()   // ${ticks} times\ngame.getScene().body[0]`;
  const {
    body: [head],
  } = sceneIn(
    trial.run(
      { called, member: "SnakeGame.tick" },
      (code, start, food, startSpeed, count) => {
        const game = new code.SnakeGame(
          new code.Settings(startSpeed, 10),
          new code.Snake([start], "right"),
          food,
        );
        for (let tick = 0; tick < count; tick++) game.tick();
        return game.getScene();
      },
      START,
      FAR_AWAY,
      speed,
      ticks,
    ),
  );
  const steps = Math.floor((parts * ticks) / 500) % 32;
  const taken = path.findIndex((cell) => isSame(cell, head));
  demandAnswer(head, path[steps], () => ({
    mistakes: [
      [
        taken === ticks,
        "This is a step at every tick. Add the speed to the progress, and step only when that reaches a whole cell.",
      ],
      [
        taken === steps - 1 && (parts * ticks) % 500 === 0,
        "One step short, when the progress should be exactly a whole cell. Is exactly 500 enough? And count in whole parts: adding fractions drifts.",
      ],
      [
        taken < steps,
        "What is left over after a step is carried to the next tick. Take 500 off the progress; do not set it to 0.",
      ],
    ],
  }));
}
