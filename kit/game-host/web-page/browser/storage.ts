// A sandboxed frame may not use the browser's storage. These last as long as the page does.

function newStorage(): object {
  const items = Object.create(null) as Record<string, string>;
  const methods = {
    getItem: (key: string): string | null => items[key] ?? null,
    setItem: (key: string, value: unknown): void => void (items[key] = String(value)),
    removeItem: (key: string): void => void delete items[key],
    clear: (): void => Object.keys(items).forEach((key) => delete items[key]),
    key: (index: number): string | null => Object.keys(items)[index] ?? null,
    get length(): number {
      return Object.keys(items).length;
    },
  };
  return new Proxy(items, {
    get: (_items, key): unknown => Reflect.get(key in methods ? methods : items, key),
    set: (_items, key, value): boolean => Reflect.set(items, key, String(value)),
  });
}

export function addStorage(): void {
  if (origin !== "null") return;
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { value: newStorage(), configurable: true });
}
