// Tries a student's part in the real engine, inside the sandbox.
import { rounded } from "bullseye-kit/basics";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import { sketchGame } from "bullseye-kit/tower-defense";
import type {
  Effect,
  Game,
  Movement,
  Part,
  Point,
  Rotation,
  Scene,
  Sketch,
  SpriteView,
  Use,
} from "bullseye-kit/tower-defense";
import type { PartMaker, TowerDefense } from "../api";
import { NAMES, spellingsOf } from "./table";

/** Enemies appear in the first step, and move from the next. */
export const STEP = 1 / 60;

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

export function memberOf(maker: PartMaker): string {
  return maker === "homingMovement" ? "HomingMovement.move" : maker;
}

/** What a card says was tried. A probe for a hint is a later call, so the card cannot take this from the latest one. */
export function told(maker: PartMaker, { story }: Setup): { called: string; member: string } {
  return { called: `// ${story}`, member: memberOf(maker) };
}

/** For a rule that rests on a more basic one: where that is broken too, its card stands for both. */
export function restingOn(isSound: boolean | undefined, mismatch: Mismatch): Mismatch {
  return isSound ? mismatch : { ...mismatch, mistakes: [], isConsequence: true };
}

function respelt(game: Game, type: string, spellings: Record<string, string>): Game {
  return JSON.parse(JSON.stringify(game), (_key, value: Use | null) => {
    if (value?.type !== type) return value;
    const entries = Object.entries(value.parameters);
    return {
      type,
      parameters: Object.fromEntries(entries.map(([key, each]) => [spellings[key] ?? key, each])),
    };
  }) as Game;
}

/**
 * The scene after each of some waits, in seconds. Beside the student's part, a setup may use the checks' own:
 * the effect Hobble, which leaves a Share of the speed for good; the movement Stand, for an enemy that has come a Distance to a Place;
 * and the rotation Odometer, whose angle shows how far the first enemy has travelled, which no scene tells.
 */
export function scenesOf(
  context: CheckContext<TowerDefense>,
  maker: PartMaker,
  setup: Setup,
  waits: number[],
): Scene[] {
  const { type } = NAMES[maker];
  const game = respelt(sketchGame(setup), type, spellingsOf(context, maker));
  return context.run(
    told(maker, setup),
    (code, name, properType, data, place, all) => {
      const field = { kind: "number", initial: 0 } as const;
      const hobble: Part = {
        kind: "effect",
        type: "Hobble",
        about: "",
        parameters: { Share: field },
        create: ({ Share }): Effect => ({
          apply: (target) =>
            target.afflict({ speedShare: () => Number(Share), update: () => true }),
        }),
      };
      const stand: Part = {
        kind: "movement",
        type: "Stand",
        about: "",
        parameters: { Place: field, Distance: field },
        create: ({ Place, Distance }): Movement => ({
          move: (sprite) => sprite.moveTo(Place as Point, Number(Distance) - sprite.travelled),
        }),
      };
      const odometer: Part = {
        kind: "rotation",
        type: "Odometer",
        about: "",
        parameters: {},
        create: (): Rotation => ({
          turn(sprite, _seconds, world): void {
            sprite.holdsFire = true;
            sprite.angle = world.enemiesNear(sprite, 2000)[0]?.travelled ?? 0;
          },
        }),
      };
      const parts = [hobble, stand, odometer, { ...code[name](), type: properType }];
      if (!place) {
        const engine = new code.Engine(data, parts);
        return all.map((seconds) => engine.execute(seconds));
      }
      // The waves come in after the tower, so that it may stand anywhere, even on their paths.
      const engine = new code.Engine(
        { ...data, levels: [{ ...data.levels[0], waves: [] }] },
        parts,
      );
      engine.getActionsProcessor().placeTower("tower", place.x, place.y);
      engine.revise(data);
      return all.map((seconds) => engine.execute(seconds));
    },
    maker,
    type,
    game,
    setup.towerAt,
    waits,
  );
}

export function spriteIn({ sprites }: Scene, prototypeId: string): SpriteView | undefined {
  return sprites.find((sprite) => sprite.prototypeId === prototypeId);
}

export function isSameAngle(
  first: number | undefined,
  second: number,
  within: number = 1,
): boolean {
  return Math.abs(((((Number(first) - second) % 360) + 540) % 360) - 180) <= within;
}

export function inRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
