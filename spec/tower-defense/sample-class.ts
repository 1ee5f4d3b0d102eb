// What sets the made-up class's capstones apart: each has a game of its own, and a few go wrong.
import fs from "node:fs";
import path from "node:path";
import { randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";

const EXAMPLE = path.join(__dirname, "../../games/tower-defense/examples/garden-gate.xml");
const SLOWING =
  "<Type>SlowEffect</Type><Parameters><Factor>0.4</Factor><Duration>2</Duration></Parameters>";

export default function ownTouches(_random: Random, student: string): Record<string, string> {
  return { "Bullseye course kit": student };
}

export function ownFiles(random: Random, number: number): Record<string, string | undefined> {
  const example = fs.readFileSync(EXAMPLE, "utf8");
  const game = example
    .replace("Garden Gate", `Sample Game ${number}`)
    .replace(/<Lives>\d+/, `<Lives>${randomWhole(random, 3, 30)}`)
    .replaceAll("NearestRotation", "FurthestRotation")
    .replace(/<Type>ChunkAreaEffect[^]*?<\/Parameters>/, (area) =>
      random() < 0.5 ? SLOWING : area,
    );
  const mishaps: Record<number, Record<string, string | undefined>> = {
    3: { "my-game.xml": game.replace("</Lives>", "<Lives>") },
    5: {},
    8: { "my-game.xml": example },
    9: { "my-game.xml": game, "review.md": undefined },
  };
  return mishaps[number % 30] ?? { "my-game.xml": game };
}
