// Each query by role, and each click, asks for the styles of several elements, and jsdom parses every value anew each time.
// A style depends only on the values that go into it, so here each different one is worked out once.
import { hooks } from "./jsdom-parts";
import type { InnerElement, StyleRecipe } from "./jsdom-parts";

/** Where a style keeps its values. */
interface StyleTables {
  _values: Map<string, string>;
  _priorities: Map<string, string>;
}

/** A page that animates a style makes new ones without end. */
const MOST_KEPT = 500;

const cascaded = new Map<string, CSSStyleDeclaration>();
const computed = new Map<string, { prototype: object; fields: PropertyDescriptorMap }>();
const numbers = new WeakMap<object, number>();
let lastNumber = 0;

function keep<Value>(all: Map<string, Value>, key: string, value: Value): Value {
  if (all.size >= MOST_KEPT) all.clear();
  all.set(key, value);
  return value;
}

/** Takes the place of an element's style while jsdom fills that from the rules that match. */
class Recipe implements StyleRecipe {
  private readonly steps: [property: string, value?: string, priority?: string][] = [];

  public constructor(private readonly Style: typeof CSSStyleDeclaration) {}

  public setProperty(property: string, value: string, priority: string): void {
    this.steps.push([property, value, priority]);
  }

  public removeProperty(property: string): void {
    this.steps.push([property]);
  }

  /** Elements share the result, which never leaves jsdom. */
  public finish(): CSSStyleDeclaration {
    const key = JSON.stringify(this.steps);
    return cascaded.get(key) ?? keep(cascaded, key, this.follow());
  }

  private follow(): CSSStyleDeclaration {
    const style = new this.Style();
    for (const step of this.steps) {
      if (step.length === 1) style.removeProperty(step[0]);
      else style.setProperty(...(step as [string, string, string]));
    }
    numbers.set(style, ++lastNumber);
    return style;
  }
}

export function rememberStyles(): void {
  hooks.newRecipe = (Style): StyleRecipe => new Recipe(Style);
  hooks.computedStyle = (element, cascadedStyleOf, compute): CSSStyleDeclaration => {
    // What an element inherits comes from those around it.
    let key = "";
    for (let each: InnerElement | null = element; each; each = each.parentElement)
      key += `${numbers.get(cascadedStyleOf(each))} `;
    const described = (style: object): NonNullable<ReturnType<typeof computed.get>> => ({
      prototype: Reflect.getPrototypeOf(style) as object,
      fields: Object.getOwnPropertyDescriptors(style),
    });
    const { prototype, fields } = computed.get(key) ?? keep(computed, key, described(compute()));
    // Whoever asked may change it, so each gets a copy.
    const copy = Object.create(prototype, fields) as CSSStyleDeclaration & StyleTables;
    copy._values = new Map(copy._values);
    copy._priorities = new Map(copy._priorities);
    return copy;
  };
}
