// Learners write comparisons such as `a < b ? -1 : 0` and `a > b ? 1 : -1`, for which the language
// promises nothing. These give what they give in Node only if the same pairs are compared, in the same order.
import { setMethods } from "../install";

type Compare = (first: unknown, second: unknown) => number;

/** Node sorts a shorter list by insertion alone. */
const SHORT = 64;

const ownSort = Array.prototype.sort;

/** Puts the items at the start that are in order, or in reverse, in order. @returns how many they are */
function orderFirstRun(items: unknown[], compare: Compare): number {
  const isFalling = compare(items[1], items[0]) < 0;
  let end = 2;
  while (end < items.length && compare(items[end], items[end - 1]) < 0 === isFalling) end++;
  if (isFalling) items.splice(0, end, ...items.slice(0, end).reverse());
  return end;
}

function sortedByInsertion(items: unknown[], compare: Compare): unknown[] {
  if (items.length < 2) return items;
  for (let next = orderFirstRun(items, compare); next < items.length; next++) {
    const item = items[next];
    let low = 0;
    for (let high = next; low < high;) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    items.copyWithin(low + 1, low, next)[low] = item;
  }
  return items;
}

function sorted(items: unknown[], compare: Compare): unknown[] {
  if (items.length < SHORT) return sortedByInsertion(items, compare);
  const left = sorted(items.slice(0, items.length >> 1), compare);
  const right = sorted(items.slice(left.length), compare);
  let [inLeft, inRight] = [0, 0];
  for (let place = 0; place < items.length; place++) {
    const takesRight =
      inLeft === left.length ||
      (inRight < right.length && compare(right[inRight], left[inLeft]) < 0);
    items[place] = takesRight ? right[inRight++] : left[inLeft++];
  }
  return items;
}

/** A comparison that answers both ways alike gives one result in every engine, and QuickJS's own sort is quicker. */
function seemsEven(items: unknown[], compare: Compare): boolean {
  const [first, ...others] = items.slice(0, 4);
  const signs = others.map((other) => [compare(first, other), compare(other, first)]);
  const areOpposite = signs.every(([one, other]) => Math.sign(one) === -Math.sign(other));
  return compare(first, first) === 0 && areOpposite && signs.some(([one]) => one !== 0);
}

function sort(this: unknown[], compare?: Compare): unknown[] {
  const isPlain = typeof compare === "function" && Array.isArray(this) && !this.includes(undefined);
  if (!isPlain || (this.length >= SHORT && seemsEven(this, compare)))
    return ownSort.call(this, compare) as unknown[];
  const items = sorted(Array.from(this), compare);
  for (let place = 0; place < items.length; place++) this[place] = items[place];
  return this;
}

setMethods(Array.prototype, {
  sort,
  toSorted(this: unknown[], compare?: Compare): unknown[] {
    return sort.call(Array.from(this), compare);
  },
});
