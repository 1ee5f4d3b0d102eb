import { numberField } from "../fields";
import { definePart } from "../parts";

export const health = definePart("health", {
  type: "Health",
  about: "Can be damaged, and dies at 0.",
  parameters: { HealthValue: numberField("health points", 10, { min: 0.001 }) },
  create: ({ HealthValue }) => ({ points: HealthValue }),
});
