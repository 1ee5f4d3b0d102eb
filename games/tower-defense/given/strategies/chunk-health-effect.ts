import { numberField } from "../fields";
import { definePart } from "../parts";

export const chunkHealthEffect = definePart("effect", {
  type: "ChunkHealthEffect",
  about: "Damages the enemy that it meets.",
  parameters: { DamageValue: numberField("health points", 5) },
  create: ({ DamageValue }) => ({ apply: (target): void => target.damage(DamageValue) }),
});
