import { definePart } from "../parts";

export const loseGameAction = definePart("action", {
  type: "LoseGameAction",
  about: "Loses the whole game.",
  parameters: {},
  create: () => ({ perform: (controls): void => controls.endGame("lost") }),
});
