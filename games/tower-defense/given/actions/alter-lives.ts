import { signedField } from "../fields";
import { definePart } from "../parts";

export const alterLivesAction = definePart("action", {
  type: "AlterLivesAction",
  about: "Adds lives, or takes them away.",
  parameters: { Amount: signedField("lives", 1) },
  create: ({ Amount }) => ({ perform: (controls): void => controls.alter("lives", Amount) }),
});
