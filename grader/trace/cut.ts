// Chooses the steps of a long run that are worth showing.
import type { Span } from "./trace";

/** The shares of the steps that go to the run's start and to its end. The rest go around the step that matters most. */
const [START, END] = [0.2, 0.2];
/** Of that rest, the share that comes before it, since a cause lies before its effect. */
const BEFORE = 0.7;

/**
 * @param all steps, in order
 * @param focus the place among them of the one that matters most
 */
export function cutAround<Item>(all: Item[], focus: number, most: number): Item[] {
  if (all.length <= most) return all;
  const [start, end] = [Math.floor(START * most), Math.floor(END * most)];
  const middle = most - start - end;
  const from = Math.max(
    start,
    Math.min(focus - Math.floor(BEFORE * middle), all.length - end - middle),
  );
  return [
    ...all.slice(0, start),
    ...all.slice(from, from + middle),
    ...all.slice(all.length - end),
  ];
}

/** @param indexes in order */
export function spansOf(indexes: number[]): Span[] {
  const spans: Span[] = [];
  for (const index of indexes) {
    const last = spans.at(-1);
    if (last?.[1] === index) last[1]++;
    else spans.push([index, index + 1]);
  }
  return spans;
}
