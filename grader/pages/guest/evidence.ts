// Follows what a test looks at, so that a failure can show that part of the page.
import type { PageFacts, PageGap } from "../protocol";
import { excerptOf } from "./excerpt";
import { isNode, isOfDom } from "./jsdom-parts";
import { latestView, viewOf } from "./window";
import type { WindowView } from "./window";

/** What a test reads, to compare it with something. */
const READ: Record<string, string> = {
  Node: "textContent",
  Element:
    "innerHTML outerHTML className classList children childElementCount getAttribute hasAttribute",
  HTMLElement: "style hidden",
  HTMLInputElement: "value checked disabled",
  HTMLButtonElement: "disabled",
  HTMLImageElement: "src alt",
};
const QUERIES =
  "querySelector querySelectorAll getElementById getElementsByTagName getElementsByClassName";

const troubles = new WeakMap<WindowView, Omit<PageFacts, "part">>();
/** A node, or what a query found and where it looked. */
let lastSeen: { found?: unknown; node: Node } | undefined;
let subject: typeof lastSeen;
let kept: Record<"ofSubject" | "ofLastSeen", PageFacts> | undefined;

function troublesOf(view: WindowView): Omit<PageFacts, "part"> {
  return troubles.get(view) ?? (troubles.set(view, {}).get(view) as PageFacts);
}

export function noteGap(gap: PageGap, view: WindowView = latestView()): void {
  troublesOf(view).gap ??= gap;
}

export function noteError(error: unknown, view: WindowView): void {
  const stack = error instanceof Error ? String(error.stack) : "";
  troublesOf(view).error ??= { message: String(error), stack };
}

export function noteSeen(node: Node, found?: unknown): void {
  lastSeen = { node, found };
}

export function noteSubject(actual: unknown): void {
  const nodes = Array.isArray(actual) ? actual.slice(0, 1) : [actual];
  if (isNode(nodes[0])) noteSeen(nodes[0], actual);
  [subject, lastSeen] = [lastSeen, undefined];
}

export function noteTestStart(): void {
  subject = lastSeen = kept = undefined;
}

function follow(prototype: object, key: string, isQuery: boolean): void {
  const property = Reflect.getOwnPropertyDescriptor(prototype, key);
  if (!property) return;
  const kind = property.get ? "get" : "value";
  const original = Reflect.get(property, kind) as () => unknown;
  const { [key]: followed } = {
    [key](this: Node, ...args: unknown[]): unknown {
      const value: unknown = Reflect.apply(original, this, args);
      lastSeen = { node: this, found: isQuery ? value : undefined };
      return value;
    },
  };
  Reflect.defineProperty(prototype, key, { [kind]: followed });
}

export function followReading(window: Window): void {
  const prototypeOf = (name: string): object =>
    (Reflect.get(window, name) as typeof Node).prototype;
  for (const [name, keys] of Object.entries(READ))
    for (const key of keys.split(" ")) follow(prototypeOf(name), key, false);
  for (const name of ["Document", "Element"])
    for (const key of QUERIES.split(" ")) follow(prototypeOf(name), key, true);
}

/** The smallest part that holds all that was found, or else the place where it was looked for. */
function partOf({ node, found }: NonNullable<typeof lastSeen>): Node {
  if (isNode(found)) return found;
  const all =
    Array.isArray(found) || isOfDom(found) ? Array.from(found as unknown[]).filter(isNode) : [];
  let part: Node | null | undefined = all.at(0)?.parentNode;
  while (part && !all.every((each) => part?.contains(each))) part = part.parentNode;
  return part ?? node;
}

function factsAbout(seen: typeof lastSeen): PageFacts {
  const node: Node = seen ? partOf(seen) : latestView().window.document;
  const document = node?.ownerDocument ?? (node as Document | undefined);
  const view = viewOf(document?.defaultView) ?? latestView();
  const part = node === document ? document.body : node;
  const isBlank = !part || (part === document?.body && !part.hasChildNodes() && !seen);
  return { ...troublesOf(view), part: isBlank ? undefined : excerptOf(part) };
}

export function keepFacts(): void {
  kept ??= { ofLastSeen: factsAbout(lastSeen), ofSubject: factsAbout(subject) };
}

/** @param isAboutSubject whether an assertion failed. Otherwise the test stopped on what it looked at last. */
export function facts(isAboutSubject: boolean): PageFacts {
  if (isAboutSubject) return kept?.ofSubject ?? factsAbout(subject);
  return kept?.ofLastSeen ?? factsAbout(lastSeen);
}
