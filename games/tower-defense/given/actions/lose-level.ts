import { definePart } from "../parts";

export const loseLevelAction = definePart("action", {
  type: "LoseLevelAction",
  about: "Loses the level.",
  parameters: {},
  create: () => ({ perform: (controls): void => controls.endLevel("lost") }),
});
