import { numberField } from "../fields";
import { definePart } from "../parts";

export const temporalCondition = definePart("condition", {
  type: "TemporalCondition",
  about: "True from a set time on.",
  parameters: { MarkedTime: numberField("seconds", 5) },
  create: ({ MarkedTime }) => ({ holds: ({ seconds }): boolean => seconds >= MarkedTime }),
});
