// A recorded way of playing a game.
import { STEPS_PER_SECOND } from "./engine/campaign";
import type { Engine } from "./engine/engine";
import type { Scene } from "./engine/scene";

/** Places a tower, or sells the one at a place, at a time counted from the start of the game. */
export interface Move {
  at: number;
  place?: string;
  sell?: boolean;
  x: number;
  y: number;
}

/**
 * Plays on until a time, or the game's end, making each move when it is due. Moves that are made are taken off the plan.
 * @returns the last scene, and a sentence for each move that was refused
 */
export function playPlan(
  engine: Engine,
  plan: Move[],
  untilSeconds: number,
): { scene: Scene; refusals: string[] } {
  const actions = engine.getActionsProcessor();
  const refusals: string[] = [];
  let scene = engine.execute(0);
  const runTo = (seconds: number): Scene =>
    engine.execute(
      Math.max(0, Math.round((seconds - scene.seconds) * STEPS_PER_SECOND)) / STEPS_PER_SECOND,
    );
  while (plan.length > 0 && plan[0].at <= untilSeconds) {
    const { at, place, x, y } = plan.shift() as Move;
    scene = runTo(at);
    if (engine.getStatus() !== "playing") break;
    const tower = scene.sprites.find(
      (sprite) =>
        sprite.archetype === "TOWER" &&
        Math.abs(sprite.x - x) <= sprite.width / 2 &&
        Math.abs(sprite.y - y) <= sprite.height / 2,
    );
    const outcome =
      place === undefined ? tower && actions.sellTower(tower.id) : actions.placeTower(place, x, y);
    if (!outcome?.ok)
      refusals.push(
        `The move at ${at} s on (${x}, ${y}) was refused. ${outcome?.reason ?? "There is no tower there."}`,
      );
  }
  return { scene: runTo(untilSeconds), refusals };
}
