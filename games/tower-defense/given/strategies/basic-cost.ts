import { numberField } from "../fields";
import { definePart } from "../parts";

export const basicCost = definePart("cost", {
  type: "BasicCost",
  about: "Has a price, and gives coins back: an enemy's bounty, or a tower's refund.",
  parameters: { CreateCost: numberField("coins", 50), DestroyCost: numberField("coins", 10) },
  create: ({ CreateCost, DestroyCost }) => ({ price: CreateCost, value: DestroyCost }),
});
