// For the entries, which run inside the sandbox and in games' pages.

/** Adds the globals that are not there yet. A browser keeps its own. */
export function addGlobals(globals: object): void {
  for (const [name, value] of Object.entries(globals))
    if (!(name in globalThis)) Reflect.set(globalThis, name, value);
}

/** Sets methods as the language does, so that `for...in` passes over them. */
export function setMethods(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods) as [string, unknown][])
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
