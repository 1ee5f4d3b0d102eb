// Chai and Node's `assert` take a value's word for what it is, and a collection's for what it holds.

/** Each kind that is known by its tag, with a method that only a real one of that kind can take. */
const BRANDS: Record<string, { prototype: object; proof: string } | undefined> = {
  Set: { prototype: Set.prototype, proof: "values" },
  Map: { prototype: Map.prototype, proof: "values" },
  String: { prototype: String.prototype, proof: "valueOf" },
  Number: { prototype: Number.prototype, proof: "valueOf" },
  Date: { prototype: Date.prototype, proof: "getTime" },
};

const MOST_INSPECTED = 500;

function isPosing(value: object, trusted: string[]): boolean {
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (Array.isArray(value))
    return trusted.includes("indexOf") && value.indexOf !== Array.prototype.indexOf;
  const brand = Object.hasOwn(BRANDS, tag) ? BRANDS[tag] : undefined;
  if (!brand) return tag === "Array";
  try {
    Reflect.apply(Reflect.get(brand.prototype, brand.proof) as () => unknown, value, []);
  } catch {
    return true;
  }
  let holder = value as object | null;
  for (; holder && holder !== brand.prototype; holder = Reflect.getPrototypeOf(holder))
    if (trusted.some((key) => Object.hasOwn(holder as object, key))) return true;
  return false;
}

/**
 * Whether this value, or one inside it, only claims to be a built-in or lies about its contents.
 * @param methods those that the assertion is going to believe, beside `size`
 */
export function posesAsBuiltIn(value: unknown, methods: string[]): boolean {
  const trusted = ["size", ...methods];
  const reached = new Set([value]);
  for (const each of reached) {
    if (typeof each !== "object" || each === null) continue;
    if (isPosing(each, trusted)) return true;
    if (reached.size > MOST_INSPECTED) continue;
    // Getters are left alone, since asking them could change the value.
    for (const key of Object.keys(each).slice(0, MOST_INSPECTED)) {
      const inner: unknown = Object.getOwnPropertyDescriptor(each, key)?.value;
      if (typeof inner === "object") reached.add(inner);
    }
  }
  return false;
}
