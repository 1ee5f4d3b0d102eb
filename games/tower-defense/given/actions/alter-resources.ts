import { signedField } from "../fields";
import { definePart } from "../parts";

export const alterResourcesAction = definePart("action", {
  type: "AlterResourcesAction",
  about: "Adds coins, or takes them away.",
  parameters: { Amount: signedField("coins", 25) },
  create: ({ Amount }) => ({ perform: (controls): void => controls.alter("resources", Amount) }),
});
