import { signedField } from "../fields";
import { definePart } from "../parts";

export const alterScoreAction = definePart("action", {
  type: "AlterScoreAction",
  about: "Adds points, or takes them away.",
  parameters: { Amount: signedField("points", 100) },
  create: ({ Amount }) => ({ perform: (controls): void => controls.alter("score", Amount) }),
});
