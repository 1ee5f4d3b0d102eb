// What crosses the sandbox's wall, always as JSON.

export interface Outline {
  /** The names that each required file exports. */
  files: Record<string, string[]>;
  /** The modules of the given code. */
  given: string[];
  /** Every method that the starter has, such as "Dart.toss". */
  methods: string[];
  /** The entries of the library that the code needs. */
  library: string[];
  /** The files with `await` at their top, each after those that it imports. */
  awaited: string[];
}

export type Request =
  | ({ op: "start"; seed: string; maxCalls: number } & Outline)
  | { op: "await" }
  | { op: "load"; file: string }
  | { op: "construct"; name: string; args: unknown[] }
  | { op: "call"; target?: number; name: string; args: unknown[] }
  | { op: "run"; source: string; args: unknown[] }
  | { op: "canvas"; width: number; height: number }
  | { op: "recording"; target: number; isLast: boolean }
  | { op: "rig"; values: number[] }
  | { op: "watch"; name: string; probes: string[] }
  | { op: "watched" };

export interface Thrown {
  message: string;
  stack: string;
  /** Set where the cause is something absent: a file, an export or a method. */
  missing?: { file: string; member?: string; isDefault?: boolean };
  /** The file that was being loaded, if any. */
  loading?: string;
}

export type Reply = { value?: unknown } | { thrown: Thrown };

/** One call that student code made on a watched class. */
export interface WatchedCall {
  /** Such as "Dart.draw" or "Dart.constructor". */
  member: string;
  /** The same number means the same object. */
  object: number;
  args: unknown[];
  /** What the probe methods answered just after the call. */
  probes: Record<string, unknown>;
  /** The canvas calls that it made on a context among its arguments. */
  drew?: [from: number, to: number];
}

/** All that the guest can ask of the outside. */
export interface Outside {
  /** The module that an import means, or "" if there is none. An empty `from` looks a module up by name. */
  resolve(from: string, specifier: string): string;
  compile(
    module: string,
  ): (exports: object, require: (specifier: string) => unknown, module: object) => void;
  log(line: string): void;
  /** For code that is run again to be watched. In a grade, nobody listens. */
  probe(text: string): string | undefined;
  answer(json: string): string;
  flood(): void;
  /** A file of the project in base64, or for "", the names of all in JSON. Only ordinary tests have any. */
  file(name: string): string;
  /** For pages: a file of the project as text in JSON, or "null"; and a script as a `CompiledScript`. */
  text(name: string): string;
  script(source: string): unknown;
  /** A question for the host's `Intl`. */
  intl(json: string): string;
  /** The host's function of this number among HOST_MATH. */
  math(index: number, ...args: number[]): number;
}

/** The module through which watched code reaches `Outside.probe`, as `tell`. */
export const PROBE_MODULE = "<probe>";

/** The functions of `Math` whose last digit depends on the engine. */
export const HOST_MATH =
  `pow hypot exp expm1 log log1p log2 log10 cbrt sin cos tan asin acos atan atan2
  sinh cosh tanh asinh acosh atanh`.split(/\s+/) as (keyof Math)[];

/** A value that JSON cannot hold. */
export type Special =
  { $: "handle"; id: number } | { $: "number"; text: string } | { $: "undefined" };

const MAX_DEPTH = 12;

/** Copies a value as plain data. An instance of a class crosses as its fields. */
export function encode(
  value: unknown,
  special?: (object: object) => unknown,
  depth: number = 0,
): unknown {
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    // Adding 0 turns -0 into 0, which no game tells apart.
    case "number":
      return value - value === 0 ? value + 0 : { $: "number", text: `${value}` };
    case "undefined":
      return { $: "undefined" };
    case "object":
      break;
    default:
      return `[a ${typeof value}]`;
  }
  if (value === null) return null;
  if (depth > MAX_DEPTH) return "[nested too deeply]";
  const replacement = special?.(value);
  if (replacement !== undefined) return replacement;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let index = 0; index < value.length; index++) {
      // Long lists are of numbers, and a call for each is slow in the sandbox.
      const item: unknown = value[index];
      items[index] =
        typeof item === "number" && item - item === 0 ? item + 0 : encode(item, special, depth + 1);
    }
    return items;
  }
  if (value instanceof Promise) return "[a Promise]";
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    if (key !== "$" && key !== "__proto__")
      copy[key] = encode((value as Record<string, unknown>)[key], special, depth + 1);
  }
  return copy;
}

export function decode(data: unknown, handles: unknown[] = []): unknown {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => decode(item, handles));
  const special = data as Special;
  if (special.$ === "handle") return handles[special.id];
  if (special.$ === "number") return Number(special.text);
  if (special.$ === "undefined") return undefined;
  return Object.fromEntries(
    Object.entries(data).map(([key, field]) => [key, decode(field, handles)]),
  );
}
