import { definePart } from "../parts";

export const currentLevelWonCondition = definePart("condition", {
  type: "CurrentLevelWonCondition",
  about: "True when the level has just been won.",
  parameters: {},
  create: () => ({ holds: ({ levelStatus }): boolean => levelStatus === "won" }),
});
