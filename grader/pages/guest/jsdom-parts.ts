// What we rely on inside jsdom. The rest is in kit/setup/dom.ts, whose changes to jsdom call the `Hooks`.
import type { RunnerServices } from "../protocol";

/** A window as jsdom has it, with all its workings. Tests and student code never get one. */
export type InnerWindow = Record<string | symbol, unknown> & {
  document: Document;
  _globalProxy: Window;
};

/** An element as jsdom has it. */
export interface InnerElement extends Pick<
  Element,
  "localName" | "prefix" | "namespaceURI" | "hasAttribute" | "getAttribute" | "getAttributeNames"
> {
  parentElement: InnerElement | null;
}

/** What jsdom tells of an element's style, as it goes through the rules that match. */
export interface StyleRecipe {
  setProperty(property: string, value: string, priority: string): void;
  removeProperty(property: string): void;
  finish(): CSSStyleDeclaration;
}

export interface Hooks {
  newWrapper(prototype: object): object;
  installInterfaces(install: (window: object, names: string[]) => void, window: InnerWindow): void;
  innerOf(value: unknown): InnerWindow | undefined;
  rulesFor(sheet: CSSStyleSheet, element: InnerElement): { cssRules: CSSRule[] };
  quickMatch(selectors: string | undefined, element: InnerElement): boolean | undefined;
  quickSelect(selectors: string, root: object): unknown[] | undefined;
  newRecipe(Style: typeof CSSStyleDeclaration): StyleRecipe;
  computedStyle(
    element: InnerElement,
    cascadedStyleOf: (element: InnerElement) => CSSStyleDeclaration,
    compute: () => CSSStyleDeclaration,
  ): CSSStyleDeclaration;
  fillEvent(event: Event, fields: Record<string, unknown>): void;
  mayBeDisabled(element: unknown): boolean;
  /** In place of those of `Object`, for jsdom and Testing Library. */
  defineProperty: typeof Object.defineProperty;
  defineProperties: typeof Object.defineProperties;
  /** Set once a file's tests begin. */
  runner: RunnerServices;
}

export const HTML = "http://www.w3.org/1999/xhtml";

declare const HOOKS: Hooks;
export const hooks = HOOKS;

interface Keys {
  /** Leads from a node to jsdom's own object behind it. */
  implSymbol: symbol;
  /** Leads back. */
  wrapperSymbol: symbol;
  ctorRegistrySymbol: symbol;
}

export const { implSymbol, wrapperSymbol, ctorRegistrySymbol } =
  require("jsdom/lib/jsdom/living/generated/utils") as Keys;

/** Such as "Element". They are known once the first window is made. */
export const interfaceNames = new Set<PropertyKey>();

export function isObject(value: unknown): value is object {
  return Object(value) === value;
}

/** Whether jsdom made it. */
export function isOfDom(value: unknown): value is object {
  return isObject(value) && Object.hasOwn(value, implSymbol);
}

export function isNode(value: unknown): value is Node {
  return isOfDom(value) && "nodeType" in (Reflect.get(value, implSymbol) as object);
}
