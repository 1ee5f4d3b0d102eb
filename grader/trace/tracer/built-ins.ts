// The built-ins that the tracer uses, taken before student code can replace them or spy on them.

export const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys, apply } = Reflect;
export const { isArray } = Array;
export const { hasOwn } = Object;
export const { stringify } = JSON;

type Method = (self: unknown, ...args: unknown[]) => unknown;

/** A method or a getter, as a function of its object. It throws for an object of another kind. */
export function taken(owner: object, key: PropertyKey): Method {
  const { value, get } = getOwnPropertyDescriptor(owner, key) as TypedPropertyDescriptor<
    () => unknown
  >;
  const method = (value ?? get) as () => unknown;
  return (self, ...args) => apply(method, self, args) as unknown;
}

export const sliced = taken(String.prototype, "slice") as (
  text: string,
  from: number,
  to: number,
) => string;
const [weakGet, weakSet] = [taken(WeakMap.prototype, "get"), taken(WeakMap.prototype, "set")];

/** Something known of each of some objects, which keeps none of them alive. */
export class Labels<Label> {
  private readonly labels = new WeakMap<object, Label>();

  public of(object: object): Label | undefined {
    return weakGet(this.labels, object) as Label | undefined;
  }

  public set(object: object, label: Label): Label {
    weakSet(this.labels, object, label);
    return label;
  }
}

/** Each item's JSON, with commas between them. */
export function joined<Item>(items: ArrayLike<Item>, json: (item: Item) => string): string {
  let text = "";
  for (let index = 0; index < items.length; index++)
    text += (index > 0 ? "," : "") + json(items[index]);
  return text;
}

/** What an object itself holds under a key. No getter runs. */
export function ownValue(object: object, key: PropertyKey): unknown {
  const property = getOwnPropertyDescriptor(object, key);
  return property && hasOwn(property, "value") ? property.value : undefined;
}

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}
