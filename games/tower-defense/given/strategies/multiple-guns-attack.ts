import { numberField, numbersField, prototypeField } from "../fields";
import { definePart } from "../parts";
import { Guns } from "./guns";

export const multipleGunsAttack = definePart("attack", {
  type: "MultipleGunsAttack",
  about: "Fires several guns at once, each at its own angle.",
  parameters: {
    AttackRate: numberField("seconds between shots", 1, { min: 0.01 }),
    BulletPrototypeId: prototypeField(),
    ShootingPositions: numbersField("degrees from its own angle", [0, 180]),
  },
  create: ({ AttackRate, BulletPrototypeId, ShootingPositions }) =>
    new Guns(AttackRate, BulletPrototypeId, ShootingPositions),
});
