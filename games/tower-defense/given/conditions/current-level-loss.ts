import { definePart } from "../parts";

export const currentLevelLossCondition = definePart("condition", {
  type: "CurrentLevelLossCondition",
  about: "True when the level has just been lost.",
  parameters: {},
  create: () => ({ holds: ({ levelStatus }): boolean => levelStatus === "lost" }),
});
