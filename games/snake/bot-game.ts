// The bot playing an answer's game inside the sandbox, for `simulate` and `render`.
import { inSandbox, SEED_RANGE } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, Frame, StudentCode } from "bullseye-kit/games";
import { MAX_CHOICE } from "../../spec/snake/api";
import type { SnakeCode } from "../../spec/snake/api";
import { GRID_SIZE, STRIP_HEIGHT, TICKS_PER_SECOND } from "./given";
import type { Bot, BotResult, Scene } from "./given";

export const CHOICE_RANGE = { low: 1, high: MAX_CHOICE, whole: true };
const CELL_SIZE = 16;
const MAX_FRAMES = 1500;

/** What stays inside the sandbox between calls. */
interface Kept {
  bot: Bot;
  scenes: Scene[];
}

/** @param onScene is shown the game before each move */
function playOut(
  student: StudentCode<SnakeCode>,
  args: Arguments,
  onScene?: (scene: Scene) => void,
): { result: BotResult; scene: Scene } {
  const [speed, rate] = ["speed", "rate"].map((name) => args.number(name, CHOICE_RANGE) ?? 10);
  const options = {
    foods: args.number("foods", { low: 0, high: GRID_SIZE ** 2, whole: true }) ?? 20,
    reactionSeconds: args.number("reaction", { low: 0, high: 10 }),
  };
  student.run(
    { called: `newGame(new Settings(${speed}, ${rate}))`, member: "newGame" },
    (code, choice, botOptions, isFilmed) => {
      const kept = globalThis as unknown as Kept;
      kept.scenes = [];
      const film = (scene: Scene): unknown =>
        kept.scenes.push({ ...scene, body: scene.body.map(({ x, y }) => ({ x, y })) });
      kept.bot = new code.Bot(
        code.newGame(new code.Settings(choice[0], choice[1])),
        botOptions,
        isFilmed ? film : undefined,
      );
    },
    [speed, rate],
    options,
    onScene !== undefined,
  );
  for (;;) {
    // A meal at a time, so that a long game never runs out of fuel in one call.
    const { isDone, scenes, ...state } = student.run(
      { called: "game.tick()", member: "SnakeGame.tick" },
      () => {
        const { bot, scenes: filmed } = globalThis as unknown as Kept;
        const eaten = bot.scene.foodsEaten;
        for (let tick = 0; tick < 200 && !bot.isDone() && bot.scene.foodsEaten === eaten; tick++)
          bot.tick();
        return {
          isDone: bot.isDone(),
          result: bot.result(),
          scene: bot.scene,
          scenes: filmed.splice(0),
        };
      },
    );
    scenes.forEach((scene) => onScene?.(scene));
    if (isDone) return state;
  }
}

function frameOf(student: StudentCode<SnakeCode>, scene: Scene): Frame {
  const ctx = student.canvas(GRID_SIZE * CELL_SIZE, GRID_SIZE * CELL_SIZE + STRIP_HEIGHT);
  new student.code.SnakeView(CELL_SIZE).draw(ctx, scene, TICKS_PER_SECOND);
  return [student.recordingOf(ctx, true)];
}

function inSeededSandbox<Value>(
  compiled: CompiledHandIn,
  args: Arguments,
  perform: (student: StudentCode<SnakeCode>) => Value,
): Promise<Value> {
  return inSandbox(compiled, args.number("seed", SEED_RANGE) ?? 1, perform);
}

export function simulate(compiled: CompiledHandIn, args: Arguments): Promise<BotResult> {
  return inSeededSandbox(compiled, args, (student) => playOut(student, args).result);
}

export function render(compiled: CompiledHandIn, args: Arguments): Promise<Frame> {
  return inSeededSandbox(compiled, args, (student) =>
    frameOf(student, playOut(student, args).scene),
  );
}

/** One frame for each cell. A very long game skips from its beginning to its end. */
export function animate(
  compiled: CompiledHandIn,
  args: Arguments,
  addFrame: (frame: Frame, seconds: number) => void,
): Promise<void> {
  return inSeededSandbox(compiled, args, (student) => {
    let frames = 0;
    const { scene: last } = playOut(student, args, (scene) => {
      if (frames++ < MAX_FRAMES)
        addFrame(frameOf(student, scene), Math.min(2, 1 / (scene.speed * TICKS_PER_SECOND)) || 0);
    });
    addFrame(frameOf(student, last), 2);
  });
}
