export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Always one of the values: of two in the middle, the larger. */
export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** How often each value comes, the commonest first. Of two that are as common, the earlier comes first. */
export function tally<Value>(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

export function commonest<Value>(values: readonly Value[]): Value | undefined {
  return [...tally(values).keys()].at(0);
}

export function grouped<Value>(
  values: readonly Value[],
  keyOf: (value: Value) => string,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key) ?? [];
    group.push(value);
    groups.set(key, group);
  }
  return groups;
}

/** For a list that is asked once for each of its items: searching thousands each time would take seconds. */
export function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  // Reversed, so that the first of two with one id is kept.
  return new Map(items.toReversed().map((item) => [item.id, item]));
}
