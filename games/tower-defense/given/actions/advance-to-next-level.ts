import { definePart } from "../parts";

export const advanceToNextLevelAction = definePart("action", {
  type: "AdvanceToNextLevelAction",
  about: "Goes on to the next level; after the last, it wins the game.",
  role: "wins",
  parameters: {},
  create: () => ({ perform: (controls): void => controls.advanceLevel() }),
});
