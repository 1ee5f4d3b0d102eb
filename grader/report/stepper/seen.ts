// The values that a step's own code reads, and the parts of values that it changes. All is worked out from copies.
import type { Compound, Step, Value, Variable } from "../../trace/trace";
import { isSame, textOf } from "../../trace/values";

/** Such as `this.body[index].x`, but not what follows a dot. */
const PATH =
  /(?<![\p{L}\d_$#]|[^.]\.)[\p{L}_$][\p{L}\d_$]*(?:\.#?[\p{L}\d_$]+|\[[\p{L}\d_$]+\])*/gu;
const TEXTS_AND_COMMENTS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*|\/\*.*?\*\//g;
const MOST_SEEN = 5;
const MAX_LENGTH = 40;

export interface Change {
  /** Such as "this.x". */
  path: string;
  from?: Value;
  to: Value;
}

export function partOf({ entries }: Compound, key: Value): Value | undefined {
  return entries.find(([each]) => isSame(each, key))?.[1];
}

export function pathTo(path: string, { kind }: Compound, key: Value): string {
  if (kind === "map") return `${path}.get(${textOf(key)})`;
  const name = textOf(key);
  if (/^\d+$/.test(name)) return `${path}[${name}]`;
  return /^[#\p{L}\d_$]+$/u.test(name) ? `${path}.${name}` : `${path}[${JSON.stringify(name)}]`;
}

function valuesOf({ frames: [{ variables, outside }] }: Step): Map<string, Value> {
  return new Map([...outside, ...variables]);
}

/** @returns undefined where the copy cannot tell */
function memberOf(value: Value, key: string): Value | undefined {
  if (typeof value === "string") return undefined;
  if (value.kind !== "list") return value.kind === "object" ? partOf(value, key) : undefined;
  const length = value.entries.length + value.more;
  if (key === "length") return String(length);
  return /^-?\d+$/.test(key) && (Number(key) < 0 || Number(key) >= length)
    ? "undefined"
    : partOf(value, key);
}

/** As much of the path as can be followed, with the value there. */
function follow(path: string, known: Map<string, Value>): Variable | undefined {
  const [name, ...parts] = path.split(/(?=[.[])/);
  let [reached, value] = [name, known.get(name)];
  if (value === undefined) return undefined;
  for (const part of parts) {
    const word = part.replace(/[.[\]]/g, "");
    const key = part.startsWith(".") || /^\d+$/.test(word) ? word : known.get(word);
    const next: Value | undefined =
      typeof key === "string" ? memberOf(value, key.replace(/^"(.*)"$/, "$1")) : undefined;
    if (next === undefined) break;
    [reached, value] = [reached + part, next];
  }
  return [reached, value];
}

/** @param code the step's own */
export function seenBy(step: Step, code: string): Variable[] {
  const known = valuesOf(step);
  // Past an arrow, names may be those of another function.
  const own = code
    .replace(TEXTS_AND_COMMENTS, "")
    .replace(/(\([^()]*\)|[\w$]+)\s*=>[^]*|\bfunction\b[^]*/, "");
  const paths = [...own.matchAll(PATH)].flatMap(([path]) => [
    path,
    ...(path.match(/(?<=\[)[^\d\]][^\]]*/g) ?? []),
  ]);
  const seen = new Map(
    paths.map((path) => follow(path, known)).filter((each) => each !== undefined),
  );
  const isShort = ([path, value]: Variable): boolean =>
    path !== "this" && path !== "ctx" && textOf(value).length <= MAX_LENGTH;
  return [...seen].filter(isShort).slice(0, MOST_SEEN);
}

function changesIn(path: string, from: Value | undefined, to: Value): Change[] {
  if (isSame(from, to)) return [];
  const isOneObject = typeof from === "object" && typeof to === "object" && from.id === to.id;
  if (
    !isOneObject ||
    to.kind === "set" ||
    from.entries.some(([key]) => partOf(to, key) === undefined)
  )
    return [{ path, from, to }];
  const parts = to.entries.flatMap(([key, part]) =>
    changesIn(pathTo(path, to, key), partOf(from, key), part),
  );
  const isWhole =
    to.kind === "list" && (parts.length > 2 || from.entries.length !== to.entries.length);
  return parts.length === 0 || isWhole ? [{ path, from, to }] : parts;
}

export function changesOf(step: Step): Change[] {
  const before = step.kind === "round" ? new Map<string, Value>() : valuesOf(step);
  return step.changes.flatMap(([name, value]) => changesIn(name, before.get(name), value));
}

/** Where an array has gained or lost just one item. Among equal neighbours it is taken to be the last. */
export function movedItem(
  from: Value | undefined,
  to: Value,
): { item: Value; index: number; isAdded: boolean } | undefined {
  if (typeof from !== "object" || typeof to !== "object" || from.id !== to.id) return undefined;
  if (to.kind !== "list" || from.more + to.more > 0) return undefined;
  const isAdded = to.entries.length > from.entries.length;
  const [longer, shorter] = (isAdded ? [to, from] : [from, to]).map(({ entries }) =>
    entries.map(([, item]) => item),
  );
  if (longer.length !== shorter.length + 1) return undefined;
  const index = longer.findIndex((item, at) => !isSame(item, shorter[at]));
  const isOnly = shorter.slice(index).every((item, at) => isSame(item, longer[index + at + 1]));
  return isOnly ? { item: longer[index], index, isAdded } : undefined;
}
