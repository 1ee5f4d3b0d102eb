import { ABSENT_MARKER } from "../absent-marker";

/** In place of one of Node's modules that the sandbox lacks. Importing it does no harm, and using it fails by name. */
export function standInFor(name: string): object {
  const refuse = (): never => {
    throw new Error(name + ABSENT_MARKER);
  };
  return new Proxy(function () {}, {
    apply: refuse,
    construct: refuse,
    get(target, key): unknown {
      if (key === "__esModule" || key === "isAbsentModule") return true;
      if (typeof key === "symbol" || key === "then") return undefined;
      if (key === "prototype") return target.prototype;
      return standInFor(key === "default" ? name : `${name}.${key}`);
    },
  });
}
