// A built-in that a test replaces stays locked. It reads its value from a stand-in for its owner, which only tests can reach.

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

/** The object to change, for a test that means to change this property of the owner. */
export function throughDoor<Owner>(owner: Owner, key: unknown): Owner {
  const door = doors.get(owner);
  return door?.keys.has(key) ? (door.standIn as Owner) : owner;
}
