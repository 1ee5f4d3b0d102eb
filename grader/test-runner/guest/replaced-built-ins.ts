// A built-in that a test replaces stays locked. It reads its value from a stand-in for its owner, which only tests can reach.
import { dom } from "./dom";

const doors = new Map<unknown, { standIn: object; keys: Set<unknown> }>();

/** @returns the getter for the locked property */
export function openDoor(owner: object, key: string): () => unknown {
  const { standIn, keys } = doors.get(owner) ?? {
    standIn: Object.create(owner) as object,
    keys: new Set(),
  };
  doors.set(owner, { standIn, keys: keys.add(key) });
  const value: unknown = Reflect.get(owner, key);
  Object.defineProperty(standIn, key, { value, writable: true, configurable: true });
  return (): unknown => (Object.hasOwn(standIn, key) ? Reflect.get(standIn, key) : undefined);
}

const OWN = { writable: true, configurable: true };

function lockedMethodAbove(object: object, key: string): unknown {
  const parent = Object.getPrototypeOf(object) as object | null;
  if (!parent) return undefined;
  const property = Object.getOwnPropertyDescriptor(parent, key);
  if (!property) return lockedMethodAbove(parent, key);
  return property.writable === false && typeof property.value === "function" && property.value;
}

/** The object to change, for a test that means to change this property of the owner. */
export function throughDoor<Owner>(owner: Owner, key: unknown): Owner {
  return (dom.pages?.doorOf(owner, key as string) as Owner | undefined) ?? builtInDoor(owner, key);
}

export function builtInDoor<Owner>(owner: Owner, key: unknown): Owner {
  const door = doors.get(owner);
  if (door?.keys.has(key)) return door.standIn as Owner;
  // One array cannot be given a method of its own by `=`, while that of all arrays is locked.
  const isInherited = Object(owner) === owner && !Object.hasOwn(owner as object, key as string);
  const value = isInherited && lockedMethodAbove(owner as object, key as string);
  if (value) Reflect.defineProperty(owner as object, key as string, { value, ...OWN });
  return owner;
}
