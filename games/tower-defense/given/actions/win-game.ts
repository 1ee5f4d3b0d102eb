import { definePart } from "../parts";

export const winGameAction = definePart("action", {
  type: "WinGameAction",
  about: "Wins the whole game.",
  role: "wins",
  parameters: {},
  create: () => ({ perform: (controls): void => controls.endGame("won") }),
});
