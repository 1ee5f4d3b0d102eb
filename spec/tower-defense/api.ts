// The members that the handout asks for, with the given code beside them. The checks use nothing else.
import type * as Given from "../../games/tower-defense/given";
import type { Engine, Part } from "../../games/tower-defense/given";

export type PartMaker =
  "homingMovement" | "furthestRotation" | "slowEffect" | "savingsCondition" | "interestAction";

export interface TowerDefense
  extends Pick<typeof Given, "Engine" | "playPlan">, Record<PartMaker, () => Part> {
  myParts(): Part[];
  TextPlayer: new (engine: Engine) => { command(line: string): string };
}
