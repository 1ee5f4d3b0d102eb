// The window whose `document` is a global, for a test file that asks for jsdom. It is made ahead, and kept with the sandbox's memory.
import type { Environment } from "../protocol";
import { JSDOM } from "./jsdom-package";
import { forwarded, SANDBOX_GLOBALS, viewOf } from "./window";
import type { WindowView } from "./window";

interface Tracker {
  track(name: string, value: unknown): void;
  untrack(name: string, value: unknown): void;
}

const dom = new JSDOM("<!DOCTYPE html>", {
  url: "http://localhost/",
  runScripts: "dangerously",
  pretendToBeVisual: true,
});

export const globalView = viewOf(dom.window) as WindowView;

/** All that a page's scripts can use, beside the sandbox's own globals. */
export const WINDOW_NAMES = [
  ...Object.getOwnPropertyNames(globalView.inner),
  ...["addEventListener", "removeEventListener", "dispatchEvent"],
].filter((name) => globalView.isJsdoms(name) && !SANDBOX_GLOBALS.has(name));

export const forwarders = new Set<unknown>();

function forwardTo(name: string): PropertyDescriptor {
  const { get, set } = {
    get: (): unknown => globalView.read(name),
    set: (value: unknown): void => void globalView.write(name, value, false),
  };
  forwarders.add(Object.freeze(get)).add(Object.freeze(set));
  return { get, set };
}

const globals = Object.fromEntries(WINDOW_NAMES.map((name) => [name, forwardTo(name)]));

/** An element's id is a global too. */
function forwardIds(): void {
  const trackers = require("jsdom/lib/jsdom/named-properties-tracker") as {
    get(window: object): Tracker;
  };
  const tracker = trackers.get(globalView.inner);
  const [track, untrack] = [tracker.track.bind(tracker), tracker.untrack.bind(tracker)];
  const getters = new Map<string, unknown>();
  tracker.untrack = (name, value): void => {
    untrack(name, value);
    const isOurs =
      getters.has(name) &&
      getters.get(name) === Reflect.getOwnPropertyDescriptor(globalThis, name)?.get;
    if (isOurs && !(name in globalView.inner)) Reflect.deleteProperty(globalThis, name);
  };
  tracker.track = (name, value): void => {
    track(name, value);
    if (!name || name in globalThis) return;
    const set = (own: unknown): void =>
      void Reflect.defineProperty(globalThis, name, { value: own, writable: true });
    const get = (): unknown => globalView.inner[name];
    getters.set(name, get);
    Reflect.defineProperty(globalThis, name, { get, set, configurable: true });
  };
}

export function writePage(html: string): void {
  const { document } = dom.window;
  document.open();
  document.write(html);
  document.close();
}

export function makeGlobal({ url, html }: Environment): void {
  globalView.isGlobal = true;
  globalView.focus();
  WINDOW_NAMES.forEach((name) => forwarded.add(name));
  Object.defineProperties(globalThis, globals);
  forwardIds();
  if (url !== undefined) dom.reconfigure({ url });
  if (html !== undefined) writePage(html);
}
