// A test may hold a result against one from Node, to the last digit. QuickJS's own functions round otherwise.
import { setMethods } from "../../library/install";
import { HOST_MATH } from "../../sandbox/guest/protocol";
import type { Outside } from "../../sandbox/guest/protocol";

/** Code that takes a function may ask for its name, or for its number of parameters. */
function inPlaceOf<Method extends object>(name: keyof Math, method: Method): Method {
  const { length } = Math[name] as () => number;
  return Object.defineProperties(method, { name: { value: name }, length: { value: length } });
}

export function installHostMath({ math }: Outside): void {
  const { pow } = Math;
  HOST_MATH.forEach((name, index) => {
    // Further arguments, as from `map`, mean something to `hypot` alone.
    const count = name === "hypot" ? Infinity : (Math[name] as () => number).length;
    const ask = (...args: number[]): number =>
      math(index, ...args.slice(0, count).map((arg) => +arg));
    setMethods(Math, { [name]: inPlaceOf(name, ask) });
  });
  const { pow: hostPow } = Math;
  // Asking is slow, and these are the same everywhere.
  Math.pow = inPlaceOf("pow", (base: number, exponent: number): number => {
    const own = pow(base, exponent);
    const isExact =
      Number.isInteger(base) && Number.isInteger(exponent) && Number.isSafeInteger(own);
    return isExact || exponent === 2 ? own : hostPow(base, exponent);
  });
}
