// A step of undo holds only what changed, so that a long history can be stored with its draft.
import type { Address, Data } from "../../format/description";

/** Sets one value; or with `count`, puts these items in place of that many, from the address's last index. */
export interface Patch {
  at: Address;
  value?: unknown;
  count?: number;
}

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null;

/** Unlike structuredClone, this shares strings, so an image is in memory only once. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return (value as unknown[]).map(copyOf) as Value;
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]),
  ) as Value;
}

export function valueAt<Value = unknown>(root: object, address: Address): Value {
  return address.reduce<unknown>((data, key) => (data as Data | undefined)?.[key], root) as Value;
}

export function setAt(root: object, address: Address, value: unknown): void {
  const [data, key] = [valueAt<Data>(root, address.slice(0, -1)), address[address.length - 1]];
  if (value === undefined) delete data[key];
  else data[key] = value;
}

/** What turns one value into another. */
export function patchesBetween(from: unknown, to: unknown, at: Address = []): Patch[] {
  if (from === to) return [];
  if (!isData(from) || !isData(to) || Array.isArray(from) !== Array.isArray(to))
    return [{ at, value: to }];
  if (!Array.isArray(from) || !Array.isArray(to) || from.length === to.length)
    return Object.keys({ ...from, ...to }).flatMap((key) =>
      patchesBetween(from[key], to[key], [...at, key]),
    );
  const isSame = (index: number): boolean =>
    patchesBetween(from.at(index), to.at(index)).length === 0;
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(head)) head++;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;
  return [
    {
      at: [...at, head],
      value: to.slice(head, to.length - tail),
      count: from.length - head - tail,
    },
  ];
}

export function patched<Value extends object>(original: Value, patches: Patch[]): Value {
  const copy = copyOf(original);
  for (const { at, value, count } of patches) {
    if (count === undefined) setAt(copy, at, value);
    else
      valueAt<unknown[]>(copy, at.slice(0, -1)).splice(
        Number(at.at(-1)),
        count,
        ...(value as unknown[]),
      );
  }
  return copy;
}
