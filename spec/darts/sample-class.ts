// What sets the made-up class's answers apart: each has colours and an author of its own.
import { randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";

const LIGHTNESS_OF_RINGS = [25, 70, 88, 48];

export default function ownTouches(random: Random, student: string): Record<string, string> {
  const hue = randomWhole(random, 0, 359);
  const colours = LIGHTNESS_OF_RINGS.map(
    (lightness, ring) => `"hsl(${hue + ring * randomWhole(random, 10, 70)} 65% ${lightness}%)"`,
  );
  return {
    '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': colours.join(", "),
    "Bullseye course kit": student,
  };
}
