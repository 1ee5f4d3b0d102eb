// Counts the steps that ticks take. The game's settings give a speed of the check's choosing, since their own is judged elsewhere.
import { asCode } from "bullseye-kit/basics";
import { demandAnswer } from "bullseye-kit/checks";
import type { CheckContext, Mismatch, Mistake } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import { atMost } from "../api";
import type { SnakeCode } from "../api";
import { isSame, sceneIn } from "./cells";
import { FAR_AWAY, MOST_STEPS, START, track } from "./games";

/** How many steps some ticks take, at a speed in parts. */
type Clock = (parts: number, ticks: number) => number;

/** Three cells and a little more, so that it does not matter here whether exactly 500 is enough. */
export const FAST = 1550;

const PROBES = [
  [50, 9],
  [50, 10],
  [150, 7],
  [150, 19],
  [500, 3],
  [FAST, 1],
  [FAST, 2],
  [35, 100],
];

const rightClock: Clock = (parts, ticks) => Math.floor((parts * ticks) / 500);

/** A clock whose every tick adds the speed, and then spends the progress in its own way. */
function clockOf(
  spend: (progress: number) => [steps: number, left: number],
  unit: number = 1,
): Clock {
  return (parts, ticks) => {
    let [total, progress] = [0, 0];
    for (let tick = 0; tick < ticks; tick++) {
      const [steps, left] = spend(progress + parts / unit);
      [total, progress] = [total + steps, left];
    }
    return total;
  };
}

const CARRIED =
  "What is left over after a step is carried to the next tick. Take one cell's worth off the progress, and keep the rest.";
const SEVERAL =
  "One tick can hold several steps. Take steps for as long as a whole cell of progress is left.";

const WRONG_CLOCKS: [Clock, string][] = [
  [
    (): number => 0,
    "No tick ever takes a step. Is the progress counted in the same unit as what you compare it with, and does tick call step?",
  ],
  [
    (_parts, ticks): number => ticks,
    "This is a step at every tick. Add the speed to the progress, and step only when that reaches a whole cell.",
  ],
  [
    (parts, ticks): number => Math.ceil((parts * ticks) / 500) - 1,
    "One step short, when the progress is exactly a whole cell. Is exactly 500 enough?",
  ],
  [
    clockOf((cells) => [Math.floor(cells), cells % 1], 500),
    "One step short, when the progress should be exactly a whole cell. Count in whole parts: adding fractions drifts.",
  ],
  [clockOf((progress) => (progress >= 500 ? [1, 0] : [0, progress])), CARRIED],
  [
    clockOf((progress) => (progress >= 500 ? [Math.floor(progress / 500), 0] : [0, progress])),
    CARRIED,
  ],
  [clockOf((progress) => (progress >= 500 ? [1, progress - 500] : [0, progress])), SEVERAL],
  [clockOf((progress) => (progress >= 500 ? [1, progress % 500] : [0, progress])), SEVERAL],
  [
    clockOf((progress) => [Math.floor(progress / 500), 0]),
    "Each tick starts from nothing, so a slow snake never moves. The progress must last from one tick to the next, and be added to.",
  ],
  [
    clockOf((progress) => [Math.ceil(progress / 500), progress % 500]),
    "A part of a cell is taken for a whole one. Only whole cells of progress are steps.",
  ],
];

function calledFor(parts: number, ticks: number): string {
  return `// a snake at ${asCode(START)}, heading right, with settings that give ${parts} parts for each tick\ngame.tick()${ticks > 1 ? `   // ${ticks} times` : ""}\ngame.getScene().body[0]`;
}

export function headAfterTicks(
  { run }: CheckContext<SnakeCode>,
  parts: number,
  ticks: number,
): Cell {
  const scene = run(
    { called: calledFor(parts, ticks), member: "SnakeGame.tick" },
    ({ Settings, Snake, SnakeGame }, start, food, speed, count, choice) => {
      const settings = Object.assign(new Settings(choice, 10), {
        speedAfter: () => speed,
      });
      const game = new SnakeGame(settings, new Snake([start], "right"), food);
      for (let tick = 0; tick < count; tick++) game.tick();
      return game.getScene();
    },
    START,
    FAR_AWAY,
    parts,
    ticks,
    atMost(parts / 5),
  );
  return sceneIn(scene).body[0];
}

/** Whether single steps take a game's snake along its own track. If not, the fault is not in tick. */
function stepsRightly({ code }: CheckContext<SnakeCode>, path: Cell[]): boolean {
  const game = new code.SnakeGame(
    new code.Settings(10, 10),
    new code.Snake([START], "right"),
    FAR_AWAY,
  );
  game.step();
  game.step();
  return isSame(sceneIn(game.getScene()).body[0], path[2]);
}

/** Names the slip whose clock agrees with the student's at every probe. */
export function paceDiagnosis(context: CheckContext<SnakeCode>): Partial<Mismatch> {
  const diagnose = (): Partial<Mismatch> => {
    const path = track(context, 100);
    if (!stepsRightly(context, path)) return { isConsequence: true };
    const heads = PROBES.map(([parts, ticks]) => headAfterTicks(context, parts, ticks));
    const fits = (clock: Clock): boolean =>
      PROBES.every(([parts, ticks], index) => isSame(heads[index], path[clock(parts, ticks)]));
    return {
      mistakes: WRONG_CLOCKS.map(([clock, hint]): Mistake => ({ when: fits(clock), hint })),
    };
  };
  return { member: "SnakeGame.tick", ...context.optional(diagnose) };
}

/** Asserts how far a snake that eats nothing has come after some ticks. */
export function demandPace(
  context: CheckContext<SnakeCode>,
  cases: [parts: number, ticks: number][],
): void {
  const path = track(context, MOST_STEPS);
  for (const [parts, ticks] of cases) {
    demandAnswer(headAfterTicks(context, parts, ticks), path[rightClock(parts, ticks)], () => ({
      called: calledFor(parts, ticks),
      ...paceDiagnosis(context),
    }));
  }
}
