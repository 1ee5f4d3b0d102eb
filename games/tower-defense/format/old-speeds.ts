// In a file without a version, a projectile's speed was a multiple of its own coordinates.
import { numberField } from "../given/fields";
import type { Prototype } from "../given/game";
import { valueFromText } from "./values";

/** About as large as those coordinates. */
export const OLD_SPEED_UNIT = 400;

/** Fewer than a number holds, so that scaling there and back leaves no trace. */
const DIGITS = 14;

/** A projectile's speed times a factor. It is text where the part is not loaded, and stays so. */
export function scaledSpeed(
  { archetype, movement }: Prototype,
  factor: number,
): number | string | undefined {
  const held = movement?.parameters.Speed;
  const speed = valueFromText(numberField("", 0), String(held));
  if (archetype !== "PROJECTILE" || typeof speed !== "number") return undefined;
  const scaled = Number((speed * factor).toPrecision(DIGITS));
  return typeof held === "string" ? String(scaled) : scaled;
}
