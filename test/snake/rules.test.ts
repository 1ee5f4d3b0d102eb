import { afterEach, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import { Bot, playBot, PlaySession } from "../../games/snake/given";
import type { Direction, Scene } from "../../games/snake/given";
import { seededRandom } from "../../grader/base/random";
import { Settings } from "../../solution/snake/Settings";
import { Snake } from "../../solution/snake/Snake";
import { newGame, SnakeGame } from "../../solution/snake/SnakeGame";

const choice = fc.integer({ min: 1, max: 100 });
const realRandom = Math.random;
afterEach(() => void (Math.random = realRandom));

function isSound({ body, food, status }: Scene): boolean {
  const keys = body.map(({ x, y }) => y * 32 + x);
  const gap = (a: number, b: number) => Math.min(Math.abs(a - b), 32 - Math.abs(a - b));
  return (
    body
      .slice(1)
      .every((cell, index) => gap(cell.x, body[index].x) + gap(cell.y, body[index].y) === 1) &&
    [...body, food!].every(
      ({ x, y }) => Number.isInteger(x + y) && Math.min(x, y) >= 0 && Math.max(x, y) < 32,
    ) &&
    (new Set(keys).size === keys.length) === (status !== "lost") &&
    !keys.includes(food!.y * 32 + food!.x)
  );
}

test("whatever is pressed, the body is connected and never overlaps while alive, and the food is on a free cell", () => {
  const keys = fc.array(
    fc.array(fc.constantFrom<Direction>("up", "down", "left", "right"), { maxLength: 3 }),
    { minLength: 60, maxLength: 200 },
  );
  fc.assert(
    fc.property(fc.nat(), choice, choice, keys, (seed, speed, rate, presses) => {
      Math.random = seededRandom(seed);
      const game = newGame(new Settings(speed, rate));
      const scenes: Scene[] = [];
      const bot = new Bot(game, { foods: seed % 15 }, (scene) => scenes.push(scene));
      while (!bot.isDone()) bot.tick();
      for (const turns of presses) {
        turns.forEach((turn) => game.steer(turn));
        game.tick(() => scenes.push(game.getScene()));
      }
      expect([...scenes, game.getScene()].filter((scene) => !isSound(scene))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the bot eats 50 foods at any speed, for exactly the points of the formula", () => {
  fc.assert(
    fc.property(fc.nat(), choice, choice, (seed, speed, rate) => {
      Math.random = seededRandom(seed);
      const points = Array.from(
        { length: 50 },
        (_, food) => (BigInt(rate) * BigInt(5 * speed + food * rate)) / 5n,
      ).reduce((a, b) => a + b);
      expect(playBot(newGame(new Settings(speed, rate)), { foods: 50 })).toMatchObject({
        foods: 50,
        length: 50,
        alive: true,
        score: Number(points),
      });
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("the challenge's conclusions are what the sweep shows", () => {
  Math.random = seededRandom(3);
  const mean = (speed: number, rate: number, figure: "score" | "foods") =>
    Array.from(
      { length: 20 },
      () =>
        playBot(newGame(new Settings(speed, rate)), { reactionSeconds: 0.25, seconds: 60 })[figure],
    ).reduce((a, b) => a + b) / 20;
  expect(mean(20, 5, "foods")).toBeGreaterThan(
    1.5 * Math.max(mean(1, 1, "foods"), mean(100, 100, "foods")),
  );
  expect(mean(50, 100, "score")).toBeGreaterThan(
    1.5 * Math.max(mean(50, 50, "score"), mean(1, 100, "score")),
  );
});

test("a session plays the same at any frame rate, keeps a quick U-turn, pauses, restarts and keeps the best", () => {
  const start = jest.fn(
    () =>
      new SnakeGame(
        new Settings(10, 10),
        new Snake(
          [
            { x: 5, y: 5 },
            { x: 5, y: 6 },
          ],
          "up",
        ),
        { x: 4, y: 6 },
      ),
  );
  for (const frames of [8, 32, 128]) {
    const session = new PlaySession(start, { speed: 10, rate: 10 }, null);
    ["left", "s"].forEach((key) => session.press(key));
    const views = Array.from({ length: (frames * 3) / 8 }, () => session.advance(1 / frames));
    expect(views.at(-1)).toMatchObject({
      scene: {
        body: [
          { x: 4, y: 6 },
          { x: 4, y: 5 },
        ],
        score: 100,
      },
      best: { score: 100, speed: 10, rate: 10 },
    });
    session.press("space");
    expect(session.advance(0.25)).toMatchObject({ isPaused: true, scene: views.at(-1)!.scene });
    session.press("r");
    expect(session.advance(0)).toMatchObject({
      isPaused: false,
      scene: { score: 0 },
      best: { score: 100 },
    });
  }
});
