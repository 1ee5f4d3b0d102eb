// Cells and bodies, as checks write them and as student code gives them back.
import { asCode } from "bullseye-kit/basics";
import { demand, demandAnswer } from "bullseye-kit/checks";
import type { Mismatch, Mistake } from "bullseye-kit/checks";
import type { Cell, Direction, Scene } from "bullseye-kit/snake";

/** Clockwise, so that opposite directions are two apart. */
export const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
export const OFFSETS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const ZERO_FOR_NONE =
  "It works for food elsewhere, and not in column 0 or row 0. Does your test take 0 for no food? Only null means that.";

export function turned(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];
}

export function next({ x, y }: Cell, direction: Direction): Cell {
  return { x: (x + OFFSETS[direction].x + 32) % 32, y: (y + OFFSETS[direction].y + 32) % 32 };
}

export function straight(head: Cell, heading: Direction, length: number): Cell[] {
  const body = [head];
  while (body.length < length) body.push(next(body[body.length - 1], turned(heading, 2)));
  return body;
}

/** `cells([5, 5], [5, 6])`. */
export function cells(...pairs: [x: number, y: number][]): Cell[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** A cell may be of the student's own class, with more fields than these. */
export function plainCell(value: unknown): Cell {
  return typeof value === "object" && value !== null
    ? { x: (value as Cell).x, y: (value as Cell).y }
    : (value as Cell);
}

export function isOnGrid(cell: Cell | null | undefined): boolean {
  return [cell?.x, cell?.y].every(
    (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 32,
  );
}

export function isSame(first: Cell | null | undefined, second: Cell | null | undefined): boolean {
  return first?.x === second?.x && first?.y === second?.y;
}

export function overlaps([head, ...rest]: Cell[]): boolean {
  return rest.some((cell) => isSame(cell, head));
}

export function bodyIn(value: unknown): Cell[] {
  const isBody =
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((cell) => typeof cell === "object" && cell !== null);
  demand(isBody, () => ({ expected: "the snake's cells, head first", got: asCode(value) }));
  return (value as Cell[]).map(plainCell);
}

export function sceneIn(value: unknown): Scene {
  demand(typeof value === "object" && value !== null, () => ({
    expected: "a scene",
    got: asCode(value),
  }));
  const scene = value as Scene;
  return { ...scene, body: bodyIn(scene.body), food: plainCell(scene.food) };
}

export function demandBody(
  got: unknown,
  expected: Cell[],
  member: string,
  mistakes: (body: Cell[]) => Mistake[] = () => [],
): void {
  const body = bodyIn(got);
  demandAnswer(body, expected, () => ({ member, mistakes: mistakes(body) }));
}

/** Asserts on some of a scene's fields. */
export function demandScene(
  scene: Scene,
  expected: Partial<Scene>,
  explain: () => Partial<Mismatch>,
): void {
  demandAnswer(
    Object.fromEntries(Object.keys(expected).map((field) => [field, scene[field as keyof Scene]])),
    expected,
    explain,
  );
}

/** A snake that winds to and fro along the rows from the top left, head last. */
export function winding(length: number, firstRow: number = 0): Cell[] {
  return Array.from({ length }, (_, index) => {
    const row = Math.floor(index / 32);
    return { x: row % 2 === 0 ? index % 32 : 31 - (index % 32), y: (firstRow + row) % 32 };
  }).reverse();
}
