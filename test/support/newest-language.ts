// What must get one verdict in a hand-in and in a cell of either kernel.

/** Each is the body of a function that returns true. */
const RIGHT = {
  using: `const closed: string[] = [];
    { using _door = { [Symbol.dispose]: () => void closed.push("door") }; }
    return closed.join() === "door";`,
  disposableStack: "return !new DisposableStack().disposed;",
  decorators: `const twice = (_: undefined, _about: ClassFieldDecoratorContext) => (start: number) => 2 * start;
    class Box { @twice size = 2; accessor label = "a"; }
    return new Box().size === 4 && new Box().label === "a";`,
  inferredPredicate: `const sizes: number[] = [1, undefined].filter((size) => size !== undefined);
    return sizes.length === 1;`,
  noInfer: `const first = <const T,>(all: T[], other: NoInfer<T>) => all[0] ?? other;
    return first(["a"], "a") === "a";`,
  groupBy: "return Object.groupBy([1, 2, 3], (size) => size % 2)[1]?.length === 2;",
  sets: "return new Set([1]).union(new Set([2])).size === 2;",
  iterators: "return [1, 2].values().map((size) => 2 * size).toArray().join() === '2,4';",
  promises:
    "return Promise.withResolvers().promise instanceof Promise && Promise.try(() => 1) instanceof Promise;",
  getOrInsert: "return new Map<string, number>().getOrInsert('a', 1) === 1;",
  escape: "return new RegExp(RegExp.escape('1+1')).test('1+1');",
  isError: "return Error.isError(new RangeError());",
  hex: "return Uint8Array.fromHex('ff')[0] === 255;",
  temporal: "return Temporal.PlainDate.from('2024-02-28').add({ days: 1 }).day === 29;",
};

const calls = Object.entries(RIGHT).map(([name, body]) => `${name}: (() => { ${body} })(),`);

/** Makes `worked`, the names of those that returned true. */
export const NEWEST_CODE = `const tried: Record<string, boolean> = {\n${calls.join("\n")}\n};
const worked = Object.keys(tried).filter((name) => tried[name]).join(" ");`;

export const ALL_WORKED = Object.keys(RIGHT).join(" ");

/** TypeScript 5.0 let this pass. */
export const NEWEST_ERROR = "const isFine = /a/ ? 1 : 2;";
