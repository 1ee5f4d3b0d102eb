// The game as text, for a terminal of any usual size, with or without colour.
import { printable } from "bullseye-kit/basics";
import { GRID_SIZE } from "./given";
import type { SessionView } from "./given/play-session";

type Thing = "empty" | "body" | "head" | "food";

const COLOURS: Record<Thing, number> = { empty: 234, body: 42, head: 231, food: 214 };
const WIDE: Record<Thing, string> = { empty: "  ", body: "[]", head: "@@", food: "()" };
const ENDINGS = { playing: "", lost: "Game over!", won: "You win!" };
const CHROME_ROWS = 5;

/** Two cells, one above the other, in one character. */
function halves(top: Thing, bottom: Thing, colour: boolean): string {
  if (colour) return `\x1b[38;5;${COLOURS[top]};48;5;${COLOURS[bottom]}m▀`;
  const [isUpper, isLower] = [top, bottom].map((thing) => thing === "body" || thing === "head");
  const hasSnake = isUpper || isLower;
  if (top === "food") return hasSnake ? "%" : "°";
  if (bottom === "food") return hasSnake ? "%" : "o";
  if (isUpper) return isLower ? "█" : "▀";
  return isLower ? "▄" : " ";
}

export function screenLines(
  { scene, isPaused, framesPerSecond, best }: SessionView,
  rows: number,
  columns: number,
  colour: boolean,
): string[] {
  const things = new Map<string, Thing>(scene.body.map(({ x, y }) => [`${x},${y}`, "body"]));
  for (const [cell, thing] of [
    [scene.body[0], "head"],
    [scene.food, "food"],
  ] as const)
    things.set(`${cell?.x},${cell?.y}`, thing);
  const at = (x: number, y: number): Thing => things.get(`${x},${y}`) ?? "empty";
  const isRoomy = rows >= GRID_SIZE + CHROME_ROWS && columns >= 2 * GRID_SIZE + 2;
  const draw = (x: number, row: number): string => {
    if (!isRoomy) return halves(at(x, 2 * row), at(x, 2 * row + 1), colour);
    return colour ? `\x1b[48;5;${COLOURS[at(x, row)]}m  ` : WIDE[at(x, row)];
  };
  const field = Array.from(
    { length: isRoomy ? GRID_SIZE : GRID_SIZE / 2 },
    (_row, row) =>
      `│${Array.from({ length: GRID_SIZE }, (_column, x) => draw(x, row)).join("")}${colour ? "\x1b[0m" : ""}│`,
  );
  const rule = "─".repeat(isRoomy ? 2 * GRID_SIZE : GRID_SIZE);
  const figures = [
    `Score ${scene.score}  Length ${scene.body.length}  Speed ${Number(scene.speed).toFixed(3)}  ${framesPerSecond} fps`,
    `${best ? `Best ${best.score} (S ${best.speed}, R ${best.rate})` : "No best score yet"}  ${isPaused ? "Paused" : (ENDINGS[scene.status] ?? "")}`,
    "Arrows or WASD steer, P pauses, R restarts, Q quits",
  ];
  return [
    `┌${rule}┐`,
    ...field,
    `└${rule}┘`,
    ...figures.map((line) => printable(line).slice(0, columns - 1)),
  ];
}
