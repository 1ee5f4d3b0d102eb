// The members that the handout asks for, with the given code beside them. The checks use nothing else.
import type * as Given from "bullseye-kit/tower-defense";
import type { Engine, Part } from "bullseye-kit/tower-defense";

export type PartMaker =
  "homingMovement" | "furthestRotation" | "slowEffect" | "savingsCondition" | "interestAction";

export interface TowerDefense
  extends Pick<typeof Given, "Engine" | "playPlan" | "playtest">, Record<PartMaker, () => Part> {
  myParts(): Part[];
  TextPlayer: new (engine: Engine) => { command(line: string): string };
}
