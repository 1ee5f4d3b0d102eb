// A page's nodes and events as text, for "Step through it". It reads only jsdom's own objects, where student code can put no getter.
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
