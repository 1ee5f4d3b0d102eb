// What we rely on inside jsdom. The rest is in kit/setup/dom.ts, whose changes to jsdom call the `Hooks`.
import type { RunnerServices } from "../protocol";

/** A window as jsdom has it, with all its workings. Tests and student code never get one. */
export type InnerWindow = Record<string | symbol, unknown> & {
  document: Document;
  _globalProxy: Window;
};

/** An element as jsdom has it. */
export type InnerElement = Pick<Element, "localName" | "namespaceURI" | "hasAttribute">;

export interface Hooks {
  newWrapper(prototype: object): object;
  installInterfaces(install: (window: object, names: string[]) => void, window: InnerWindow): void;
  innerOf(value: unknown): InnerWindow | undefined;
  rulesFor(sheet: CSSStyleSheet, element: InnerElement): { cssRules: CSSRule[] };
  quickMatch(selectors: string | undefined, element: InnerElement): boolean | undefined;
  /** In place of those of `Object`, for jsdom and Testing Library. */
  defineProperty: typeof Object.defineProperty;
  defineProperties: typeof Object.defineProperties;
  /** Set once a file's tests begin. */
  runner: RunnerServices;
}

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
