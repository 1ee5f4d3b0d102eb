import { load } from "bullseye-kit/game-page";
import type { Part } from "../given";

function naming<Value>({ kind, type }: Part, work: () => Value): Value {
  try {
    return work();
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const { stack } = error;
    // Where one part calls another, the inner is to blame.
    if (!error.message.startsWith("Your "))
      error.message = `Your ${kind} ${type} failed: ${error.message}`;
    throw Object.assign(error, { stack });
  }
}

/** The same part, but whatever it throws says whose it is. */
function named(part: Part): Part {
  const handler: ProxyHandler<object> = {
    get(behaviour, key): unknown {
      const member: unknown = naming(part, () => Reflect.get(behaviour, key) as unknown);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => naming(part, () => member.apply(behaviour, args) as unknown);
    },
  };
  return {
    ...part,
    create: (values) => naming(part, () => new Proxy(part.create(values) as object, handler)),
  };
}

/** Games can be made and played before the student has written any part, or while their table is broken. */
export function ownParts(): Part[] {
  try {
    return load<{ myParts(): Part[] }>("Parts.ts").myParts().map(named);
  } catch (error) {
    if (!String((error as Error | undefined)?.message).startsWith("Not started"))
      reportError(error);
    return [];
  }
}
