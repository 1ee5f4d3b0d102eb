// What tests get by importing "jsdom".
import { PROJECT_FOLDER } from "../../library/catalogue";
import { noteError, noteGap } from "./evidence";
import { hooks, implSymbol } from "./jsdom-parts";
import { viewOf } from "./window";
import type { WindowView } from "./window";

interface Trouble extends Error {
  type?: string;
  detail?: unknown;
}

interface VirtualConsole {
  on(event: "jsdomError", listener: (trouble: Trouble) => void): VirtualConsole;
  sendTo(console: Console, options: object): VirtualConsole;
}

type Request = Promise<unknown> & { abort(): void };

export interface Dom {
  window: Window;
  reconfigure(settings: { url: string }): void;
}

export interface Options {
  virtualConsole?: VirtualConsole;
  beforeParse?(window: Window): void;
  [other: string]: unknown;
}

const jsdom = require("jsdom") as {
  JSDOM: new (html?: unknown, options?: Options) => Dom;
  VirtualConsole: new () => VirtualConsole;
  ResourceLoader: {
    prototype: { fetch(this: void, address: string, options: { element?: Element }): Request };
  };
};

/** Fake timers do not hold a file up. */
const { setImmediate } = globalThis;
const beforeEachWindow: (() => void)[] = [];

export function onNewWindow(listener: () => void): void {
  beforeEachWindow.push(listener);
}

/** A text of the project. As in Node, it takes a moment to come. */
function readLater(place: string): Promise<string> {
  const name = place.startsWith(`${PROJECT_FOLDER}/`)
    ? place.slice(PROJECT_FOLDER.length + 1)
    : place;
  const text = JSON.parse(hooks.runner.outside.text(name)) as string | null;
  return new Promise((resolve, reject) =>
    setImmediate(() =>
      text === null ? reject(new Error(`ENOENT: no such file, open '${name}'`)) : resolve(text),
    ),
  );
}

/** Only the project's files can be loaded, and `data:` addresses. */
function keepOffTheNetwork(): void {
  const { prototype } = jsdom.ResourceLoader;
  const { fetch } = prototype;
  prototype.fetch = function (address, options = {}): Request {
    if (address.startsWith("data:")) return Reflect.apply(fetch, this, [address, options]);
    const isFile = address.startsWith("file:///");
    const place = address.replace(/^file:\/*/, "/").replace(/[?#].*/, "");
    const request = isFile
      ? Promise.resolve(place).then(decodeURIComponent).then(readLater)
      : Promise.reject(new Error("Graded code has no network."));
    const { element } = options;
    const source = element?.getAttribute("src") ?? element?.getAttribute("href") ?? address;
    // A font or a style sheet from another site seldom matters.
    request.catch(() => {
      if (isFile || element?.localName === "script")
        noteGap(
          { kind: isFile ? "missing-file" : "network", source },
          viewOf(element?.ownerDocument.defaultView),
        );
    });
    return Object.assign(request, { abort: (): void => undefined });
  };
}

/** The page's `console` is the sandbox's. Jsdom's own would print a stack trace of its workings with each message. */
function plainConsole(): VirtualConsole {
  return new jsdom.VirtualConsole()
    .sendTo(console, { omitJSDOMErrors: true })
    .on("jsdomError", ({ message }) => console.error(message));
}

function hasErrorListener({ inner }: WindowView): boolean {
  const { _eventListeners } = inner[implSymbol] as { _eventListeners: { error?: unknown[] } };
  return Boolean(_eventListeners.error?.length);
}

function watch(view: WindowView, virtualConsole: VirtualConsole): void {
  virtualConsole.on("jsdomError", ({ type, detail }) => {
    if (type !== "unhandled exception") return;
    // As in jest, an error in the tests' own window fails the test, unless something listens for it.
    if (view.isGlobal && !hasErrorListener(view)) hooks.runner.failTest(detail);
    else if (!view.isGlobal) noteError(detail, view);
  });
}

export class JSDOM extends jsdom.JSDOM {
  public constructor(html?: unknown, options: Options = {}) {
    const { virtualConsole = plainConsole() } = options;
    beforeEachWindow.forEach((listener) => listener());
    const beforeParse = (window: Window): void => {
      const view = viewOf(window) as WindowView;
      view.focus();
      Object.freeze(view.inner.getComputedStyle);
      watch(view, virtualConsole);
      options.beforeParse?.(window);
    };
    super(html, { ...options, virtualConsole, beforeParse });
    if (options.runScripts !== "dangerously") return;
    const scripts = [...this.window.document.getElementsByTagName("script")];
    const module = scripts.find(({ type }) => type === "module");
    if (module) noteGap({ kind: "module-script", source: module.getAttribute("src") ?? "" });
  }

  public static async fromFile(file: string, options: Options = {}): Promise<JSDOM> {
    const path = require("path-browserify") as typeof import("path-browserify");
    const place = path.resolve(PROJECT_FOLDER, file);
    return new JSDOM(await readLater(place), { url: `file://${encodeURI(place)}`, ...options });
  }

  public static fromURL(): Promise<never> {
    return Promise.reject(
      new Error("JSDOM.fromURL is not available here. Graded code has no network."),
    );
  }
}

keepOffTheNetwork();

export const jsdomExports = { ...jsdom, JSDOM };
