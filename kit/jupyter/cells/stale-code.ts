// What stands in for code that must not run: that of a broken file, or of one that has since been edited.

/** Stands in for an import whose file does not load, and throws that error when it is used. */
function broken(error: unknown): unknown {
  const fail = (): never => {
    throw error;
  };
  return new Proxy(function () {}, { apply: fail, construct: fail, get: fail });
}

export function brokenModule(error: unknown): Record<string, unknown> {
  return new Proxy(
    {},
    { get: (_exports, name): unknown => name === "__esModule" || broken(error) },
  );
}

/** An object of a class that has since been edited would run the old methods, so they refuse instead. */
export function retire(exports: unknown): void {
  for (const [name, exported] of Object.entries(
    Object(exports) as Record<string, { prototype?: object } | undefined>,
  )) {
    const prototype = exported?.prototype ?? {};
    for (const method of Object.getOwnPropertyNames(prototype).filter(
      (key) => key !== "constructor",
    )) {
      const value = (): never => {
        throw new Error(
          `This ${name} was made before your last edit. Run the cell that makes it again.`,
        );
      };
      if (typeof Object.getOwnPropertyDescriptor(prototype, method)?.value === "function")
        Reflect.defineProperty(prototype, method, { value });
    }
  }
}
