// A wave's queue as an author thinks of it: so many of this, then so many of that, and all of it so many times.

export interface Rhythm {
  groups: { count: number; id: string }[];
  times: number;
}

export function queueOf({ groups, times }: Rhythm): string[] {
  const round = groups.flatMap(({ count, id }) => Array<string>(count).fill(id));
  return Array.from({ length: times }, () => round).flat();
}

export function sizeOf({ groups, times }: Rhythm): number {
  return times * groups.reduce((total, { count }) => total + count, 0);
}

/** The shortest way to write a queue. One kind of enemy is a count, and no repeat. */
export function rhythmOf(queue: string[]): Rhythm {
  const repeatsAfter = (length: number): boolean =>
    queue.length % length === 0 && queue.every((id, index) => id === queue[index % length]);
  let length = new Set(queue).size > 1 ? 2 : queue.length;
  while (length < queue.length && !repeatsAfter(length)) length++;
  const groups: Rhythm["groups"] = [];
  for (const id of queue.slice(0, length)) {
    const last = groups.at(-1);
    if (last?.id === id) last.count++;
    else groups.push({ count: 1, id });
  }
  return { groups, times: length > 0 ? queue.length / length : 1 };
}
