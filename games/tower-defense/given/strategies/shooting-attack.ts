import { numberField, prototypeField } from "../fields";
import { definePart } from "../parts";
import { Guns } from "./guns";

export const shootingAttack = definePart("attack", {
  type: "ShootingAttack",
  about: "Fires the way it faces.",
  parameters: {
    AttackRate: numberField("seconds between shots", 1, { min: 0.01 }),
    BulletPrototypeId: prototypeField(),
  },
  create: ({ AttackRate, BulletPrototypeId }) => new Guns(AttackRate, BulletPrototypeId, [0]),
});
