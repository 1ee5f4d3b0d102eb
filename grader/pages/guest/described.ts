// A page's nodes and events as text, for "Step through it" and for the values that a line saw. It reads only jsdom's own objects, where student code can put no getter.
import { implSymbol, isOfDom } from "./jsdom-parts";
import { viewOf } from "./window";

type Inside = Partial<HTMLInputElement & Text & Event>;

const [ELEMENT, TEXT, DOCUMENT] = [1, 3, 9];

/** @returns undefined for whatever is not jsdom's */
export function described(value: object): string | undefined {
  if (viewOf(value)) return "the window";
  if (!isOfDom(value)) return undefined;
  const inside = Reflect.get(value, implSymbol) as Inside;
  const { nodeType, localName } = inside;
  if (nodeType === DOCUMENT) return "the document";
  if (nodeType === TEXT) return `the text "${inside.data}"`;
  if (localName === "input" || localName === "textarea")
    return `${inside.outerHTML} holding "${inside.value}"`;
  if (nodeType === ELEMENT) return inside.outerHTML;
  if (inside.eventPhase !== undefined) return `the event "${inside.type}"`;
  return typeof inside.length === "number" ? `a list of ${inside.length}` : "a part of the page";
}

/** The same, but an element is only its opening tag. */
export function named(value: object): string | undefined {
  const inside = isOfDom(value) ? (Reflect.get(value, implSymbol) as Element) : undefined;
  if (inside?.nodeType !== ELEMENT) return described(value);
  const attribute = (name: string): string => ` ${name}="${inside.getAttribute(name)}"`;
  return `<${inside.localName}${inside.getAttributeNames().map(attribute).join("")}>`;
}
