// What an object is, and what it holds, found without running any getter, handler or method of the student's.
// Loops here count, since `for of` and spreading would call an iterator that student code can replace.
import type { Compound } from "../trace";
import {
  getOwnPropertyDescriptor,
  getPrototypeOf,
  hasOwn,
  isArray,
  Labels,
  ownKeys,
  ownValue,
  taken,
} from "./built-ins";
import { isProxy } from "./proxies";

/** Stand for what is not a value. */
export const [GETTER, HOLE] = [Symbol(), Symbol()];

export interface Contents extends Pick<Compound, "kind" | "type"> {
  keys: unknown[];
  values: unknown[];
  size: number;
}

type PrivateFields = (object: object) => (false | [name: string, value: unknown])[];

/** By a class's prototype: how to read its #private fields. */
export const privateFields = new Labels<PrivateFields>();
/** By a class's prototype: what to say in place of its objects, whose insides would only confuse. */
export const opaque = new Labels<string>();
opaque.set(Promise.prototype, "a promise");
opaque.set(getPrototypeOf(function* (): Generator {}.prototype as object) as object, "a generator");

const OF_TYPED_ARRAY = getPrototypeOf(Uint8Array.prototype) as object;
const typedLength = taken(OF_TYPED_ARRAY, "length");
const [timeOf, isoText] = [taken(Date.prototype, "getTime"), taken(Date.prototype, "toISOString")];
const patternOf = taken(RegExp.prototype, "source");
const [OF_DATE, OF_ERROR, OF_PATTERN] = [Date.prototype, Error.prototype, RegExp.prototype];
const COLLECTIONS = new Labels<(object: object, most: number, into: Contents) => void>();

for (const [kind, { prototype }] of [
  ["map", Map],
  ["set", Set],
] as const) {
  const [size, entries] = [taken(prototype, "size"), taken(prototype, "entries")];
  const next = taken(
    getPrototypeOf(entries(kind === "map" ? new Map() : new Set()) as object) as object,
    "next",
  );
  COLLECTIONS.set(prototype, (object, most, into) => {
    into.kind = kind;
    into.size = size(object) as number;
    const iterator = entries(object);
    for (let index = 0; index < into.size && index < most; index++) {
      const entry = (next(iterator) as { value: unknown[] }).value;
      into.keys[index] = kind === "map" ? entry[0] : index;
      into.values[index] = entry[1];
    }
  });
}

type Describer = (object: object) => string | undefined;
let describeFirst: Describer | undefined;

/** For objects that only their maker can read, such as the nodes of a page. */
export function describeWith(describer: Describer | undefined): void {
  describeFirst = describer;
}

function slotOf(object: object, key: PropertyKey): unknown {
  const property = getOwnPropertyDescriptor(object, key);
  if (!property) return HOLE;
  return hasOwn(property, "value") ? property.value : GETTER;
}

/** Under ordinary tests, the `constructor` of these becomes a getter. */
const errorNames = new Labels<string>();
for (const { prototype, name } of [
  Error,
  TypeError,
  RangeError,
  ReferenceError,
  SyntaxError,
  URIError,
])
  errorNames.set(prototype, name);

function classNameOf(prototype: object | null): string {
  const known = prototype && errorNames.of(prototype);
  if (known) return known;
  const maker = prototype && !isProxy(prototype) ? ownValue(prototype, "constructor") : undefined;
  const name = typeof maker === "function" && !isProxy(maker) ? ownValue(maker, "name") : "";
  return typeof name === "string" && name !== "Object" && name !== "Array" ? name : "";
}

function asList(list: object, size: number, most: number, into: Contents): Contents {
  into.kind = "list";
  into.size = size;
  for (let index = 0; index < size && index < most; index++) {
    into.keys[index] = index;
    into.values[index] = slotOf(list, index);
  }
  return into;
}

function addField(key: string, value: unknown, most: number, into: Contents): void {
  if (into.size++ >= most) return;
  into.values[into.keys.length] = value;
  into.keys[into.keys.length] = key;
}

/** The text for an object of this built-in class, if it is shown as one. */
function textFor(object: object, prototype: object, type: string): string | undefined {
  if (prototype === OF_PATTERN) return `/${patternOf(object) as string}/`;
  if (prototype === OF_DATE) {
    const time = timeOf(object) as number;
    return time === time ? `Date ${isoText(object) as string}` : "Invalid Date";
  }
  if (prototype !== OF_ERROR) return opaque.of(prototype);
  const message = ownValue(object, "message");
  return typeof message === "string" ? `${type}: ${message}` : type;
}

/**
 * @returns a text for an object that is not shown by its parts
 * @throws for an object that only poses as one of a built-in class
 */
export function contentsOf(object: object, most: number): Contents | string {
  if (isProxy(object)) return "a proxy";
  const known = describeFirst?.(object);
  if (known !== undefined) return known;
  if (typeof object === "function") {
    const name = ownValue(object, "name");
    const type = typeof name === "string" ? name : "";
    return { kind: "function", type, keys: [], values: [], size: 0 };
  }
  const type = classNameOf(getPrototypeOf(object));
  const into: Contents = { kind: "object", type, keys: [], values: [], size: 0 };
  if (isArray(object)) return asList(object, object.length, most, into);
  for (
    let above = getPrototypeOf(object);
    above && !isProxy(above);
    above = getPrototypeOf(above)
  ) {
    const text = textFor(object, above, type);
    if (text !== undefined) return text;
    if (above === OF_TYPED_ARRAY) return asList(object, typedLength(object) as number, most, into);
    const fill = COLLECTIONS.of(above);
    if (fill) {
      into.keys.length = into.values.length = 0;
      fill(object, most, into);
      return into;
    }
    const fields = privateFields.of(above)?.(object) ?? [];
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      if (field) addField(field[0], field[1], most, into);
    }
  }
  const keys = ownKeys(object);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    if (into.size >= most) into.size++;
    else if (typeof key === "string" && getOwnPropertyDescriptor(object, key)?.enumerable)
      addField(key, slotOf(object, key), most, into);
  }
  return into;
}
