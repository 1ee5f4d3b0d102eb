// Tries a student's part in the real engine, inside the sandbox.
import { demand, demandAnswer } from "../../../grader/checks/check";
import type { Trial } from "../../../grader/checks/check";
import { asCode, listed, rounded } from "../../../kit/base/words";
import type { Scene } from "../../../kit/given/tower-defense/engine/scene";
import type { Point } from "../../../kit/given/tower-defense/game";
import { sketchGame } from "../../../kit/given/tower-defense/sketch";
import type { Sketch } from "../../../kit/given/tower-defense/sketch";
import type { PartMaker, TowerDefense } from "../api";

/** How the handout describes each part. */
const DESCRIPTIONS: Record<PartMaker, { kind: string; type: string; parameters: string[] }> = {
  homingMovement: {
    kind: "movement",
    type: "HomingMovement",
    parameters: ["Speed", "TargetX", "TargetY"],
  },
  furthestRotation: { kind: "rotation", type: "FurthestRotation", parameters: ["Range"] },
  slowEffect: { kind: "effect", type: "SlowEffect", parameters: ["Duration", "Factor"] },
  savingsCondition: { kind: "condition", type: "SavingsCondition", parameters: ["Amount"] },
  interestAction: { kind: "action", type: "InterestAction", parameters: ["Percent"] },
};

export interface Setup extends Sketch {
  /** The situation in words, for the feedback. */
  story: string;
  towerAt?: Point;
}

export function pointText(point: Point | undefined): string {
  return point
    ? `(${rounded(Number(point.x), 1)}, ${rounded(Number(point.y), 1)})`
    : "gone from the field";
}

function demandDescribed({ run }: Trial<TowerDefense>, maker: PartMaker): void {
  const part = run(
    { called: `${maker}()`, member: maker },
    (code, name) => {
      const { kind, type, parameters } = code[name]();
      return { kind, type, parameters: Object.keys(parameters) };
    },
    maker,
  );
  const expected = DESCRIPTIONS[maker];
  // Further parameters of the student's own are welcome.
  demandAnswer(
    { ...part, parameters: expected.parameters.filter((name) => part.parameters.includes(name)) },
    expected,
    () => ({
      got: asCode(part),
      mistakes: [
        [
          true,
          "A game file finds a part by these names, so they must be exactly as in the handout.",
        ],
      ],
    }),
  );
}

/** The scene after each of some waits, in seconds. */
export function scenesOf(
  trial: Trial<TowerDefense>,
  maker: PartMaker,
  { story, towerAt, ...sketch }: Setup,
  waits: number[],
): Scene[] {
  demandDescribed(trial, maker);
  const member = maker === "homingMovement" ? "HomingMovement.move" : maker;
  return trial.run(
    { called: `// ${story}`, member },
    (code, name, game, place, all) => {
      // The waves come in after the tower, so that it may stand anywhere, even on their paths.
      const engine = new code.Engine({ ...game, levels: [{ ...game.levels[0], waves: [] }] }, [
        code[name](),
      ]);
      if (place) engine.getActionsProcessor().placeTower("tower", place.x, place.y);
      engine.revise(game);
      return all.map((seconds) => engine.execute(seconds));
    },
    maker,
    sketchGame(sketch),
    towerAt,
    waits,
  );
}

export function spriteIn(
  { sprites }: Scene,
  prototypeId: string,
): Scene["sprites"][number] | undefined {
  return sprites.find((sprite) => sprite.prototypeId === prototypeId);
}

export function isSameAngle(
  first: number | undefined,
  second: number,
  within: number = 1,
): boolean {
  return Math.abs(((((Number(first) - second) % 360) + 540) % 360) - 180) <= within;
}

export function demandInTable(trial: Trial<TowerDefense>, ...makers: PartMaker[]): void {
  // Asking the makers first makes this wait for them, while they are not started.
  const [own, listedTypes] = trial.run(
    { called: "myParts()", member: "myParts" },
    (code, names) => [
      names.map((name) => code[name]().type),
      code.myParts().map(({ type }) => type),
    ],
    makers,
  );
  demand(
    own.every((type) => listedTypes.includes(type)),
    () => ({
      expected: `a list with ${listed(own)}`,
      got: asCode(listedTypes),
      mistakes: [
        [
          true,
          "The engine knows only the parts in the table. Import the function in Parts.ts, and put a call of it in the list.",
        ],
      ],
    }),
  );
}
