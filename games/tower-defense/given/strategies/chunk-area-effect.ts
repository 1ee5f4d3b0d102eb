import { numberField } from "../fields";
import { definePart } from "../parts";

export const chunkAreaEffect = definePart("effect", {
  type: "ChunkAreaEffect",
  about: "Damages the enemy that it meets, and all those around it.",
  parameters: { DamageValue: numberField("health points", 5), Radius: numberField("pixels", 60) },
  create: ({ DamageValue, Radius }) => ({
    apply: (target, world): void =>
      world.enemiesNear(target, Radius).forEach((enemy) => enemy.damage(DamageValue)),
  }),
});
