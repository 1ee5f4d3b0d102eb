// How every runner's `describe` and `test` become jest's. Skips are only noted, since the outside says what runs.
import { currentBlock, enterBlock, jestGlobals, rootBlock } from "../../checks/jest";
import type { Block, Declared } from "../../checks/jest";
import type { DeclaredTest, Position, Skip } from "../protocol";

export type Mark = Skip | "only";
export type Body = (...args: never[]) => unknown;

const marks = new WeakMap<Declared, Mark>();
const deferred: { block: Block; body(): unknown }[] = [];

/** What was thrown while the tests were being declared, by the place of the block. The file's own is "". */
export const declaringErrors = new Map<Position, unknown>();

export function pathTo(declared: Declared): Declared[] {
  return declared.parent ? [...pathTo(declared.parent), declared] : [];
}

/** Searching a block for each of its tests would take too long where it has thousands. A test keeps its place when others are taken out. */
const positions = new Map<Declared, Position>();

export function positionOf(declared: Declared): Position {
  const { parent } = declared;
  if (!parent) return "";
  if (!positions.has(declared)) {
    const prefix = parent.parent ? `${positionOf(parent)}.` : "";
    parent.children.forEach((child, index) => {
      if (!positions.has(child)) positions.set(child, prefix + index);
    });
  }
  return positions.get(declared) as Position;
}

/** Takes all other tests out, since jest spends nearly as much on skipping a test as on a short one. */
export function keepOnly(wanted: Set<Position>, block: Block = rootBlock()): void {
  block.children = block.children.filter((child) => {
    if (child.type === "test") return wanted.has(positionOf(child));
    keepOnly(wanted, child);
    return child.children.length > 0;
  });
}

export function summaryOf(test: Declared): DeclaredTest {
  const path = pathTo(test);
  const all = path.flatMap((each) => marks.get(each) ?? []);
  const skips = all.filter((mark) => mark !== "only");
  return {
    position: positionOf(test),
    titles: path.map(({ name }) => name),
    skips,
    isFocused: skips.length === 0 && all.includes("only"),
    stack: String((test as { asyncError?: Error }).asyncError?.stack),
  };
}

function setMark(declared: Declared, mark: Mark | undefined): void {
  if (mark) marks.set(declared, mark);
}

function latest(mark: Mark | undefined): Declared {
  const declared = currentBlock().children.at(-1) as Declared;
  setMark(declared, mark);
  return declared;
}

/** A test without a body is one to be written later. */
export function declareTest(
  title: unknown,
  body: Body | undefined,
  mark?: Mark,
  timeoutMs?: number,
  isFailing: boolean = false,
): Declared {
  const { test } = jestGlobals;
  (isFailing ? test.failing : test)(
    title as string,
    (body ?? ((): void => undefined)) as never,
    timeoutMs,
  );
  return latest(body ? mark : "never");
}

/**
 * Student code that throws in one `describe` costs that block's tests, and not the whole file.
 * @param isDeferred whether its body runs after the file's own, and so may wait for something
 */
export function declareBlock(
  title: unknown,
  body: ((block: Block) => unknown) | undefined,
  mark?: Mark,
  isDeferred: boolean = false,
): void {
  // Jest refuses hooks in a block that has no test, which may be only because its body threw.
  jestGlobals.describe(title as string, () => undefined);
  const block = latest(mark) as Block;
  if (isDeferred) return void deferred.push({ block, body: () => body?.(block) });
  const outer = enterBlock(block);
  try {
    body?.(block);
  } catch (error) {
    declaringErrors.set(positionOf(block), error);
  }
  enterBlock(outer);
}

export async function declareDeferred(): Promise<void> {
  for (const { block, body } of deferred) {
    const outer = enterBlock(block);
    try {
      await body();
    } catch (error) {
      declaringErrors.set(positionOf(block), error);
    }
    enterBlock(outer);
  }
}
