import { signedField } from "../fields";
import { definePart } from "../parts";

export const fullRotation = definePart("rotation", {
  type: "FullRotation",
  about: "Turns round and round.",
  parameters: { RotationSpeed: signedField("degrees per second", 90) },
  create: ({ RotationSpeed }) => ({
    turn(sprite, seconds): void {
      sprite.angle = (sprite.angle + RotationSpeed * seconds) % 360;
    },
  }),
});
