/**
 * Stands for a student's module while the tests are listed, so that the list is the same for every hand-in.
 * It can be called, built and read, and always gives another like itself.
 */
export function standIn(name: string): object {
  const plain: Record<string | symbol, unknown> = {
    name,
    then: undefined,
    __esModule: true,
    [Symbol.toPrimitive]: (): string => name,
    [Symbol.iterator]: (): Iterator<unknown> => [][Symbol.iterator](),
  };
  return new Proxy(function () {}, {
    get: (_target, key) => (Object.hasOwn(plain, key) ? plain[key] : standIn(String(key))),
    set: () => true,
    apply: () => standIn(name),
    construct: () => standIn(name),
  });
}
