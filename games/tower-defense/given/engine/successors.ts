// Which thing in an edited game is which in the game before it.
import type { Keyed } from "../game";

type Item = Keyed & { id?: string; archetype?: string };

/**
 * Gives each earlier item the one that it has become. Keys decide. Items without one are
 * matched by being unchanged, then by their id, and last by standing in the same place.
 */
export function successorsOf<Each extends Item>(before: Each[], after: Each[]): Map<Each, Each> {
  const successors = new Map<Each, Each>();
  const free = new Set(after);
  const match = (markOf: (item: Each, index: number) => string | undefined): void => {
    const marks = new Map(after.map((item, index) => [item, markOf(item, index)]));
    before.forEach((item, index) => {
      const mark = successors.has(item) ? undefined : markOf(item, index);
      const fits = (other: Each): boolean =>
        marks.get(other) === mark && (!item.key || !other.key || item.key === other.key);
      const successor = mark ? [...free].find(fits) : undefined;
      if (successor) successors.set(item, successor);
      if (successor) free.delete(successor);
    });
  };
  match(({ key }) => key);
  match((item) => JSON.stringify({ ...item, key: undefined }));
  match(({ id }) => id);
  match(({ archetype }, index) => `${index} ${archetype}`);
  return successors;
}
