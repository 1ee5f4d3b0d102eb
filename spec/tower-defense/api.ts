// The members that the handout asks for, with the given code beside them. The checks use nothing else.
import type * as Given from "../../kit/given/tower-defense";
import type { Engine, Part } from "../../kit/given/tower-defense";

export type PartMaker =
  "homingMovement" | "furthestRotation" | "slowEffect" | "savingsCondition" | "interestAction";

export interface TowerDefense
  extends Pick<typeof Given, "Engine" | "playPlan">, Record<PartMaker, () => Part> {
  myParts(): Part[];
  TextPlayer: new (engine: Engine) => { command(line: string): string };
}
