import { definePart } from "../parts";

export const winLevelAction = definePart("action", {
  type: "WinLevelAction",
  about: "Wins the level.",
  role: "wins",
  parameters: {},
  create: () => ({ perform: (controls): void => controls.endLevel("won") }),
});
