import { numberField } from "../fields";
import { definePart } from "../parts";

export const livesCountCondition = definePart("condition", {
  type: "LivesCountCondition",
  about: "True at or below a number of lives.",
  parameters: { MarkedCount: numberField("lives", 0, { isWhole: true }) },
  create: ({ MarkedCount }) => ({ holds: ({ lives }): boolean => lives <= MarkedCount }),
});
