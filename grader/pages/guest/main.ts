// Runs inside the sandbox, beside the test runner: jsdom itself, and Testing Library.
// All of this is done before any test or hand-in is known, so that the sandbox's memory can be kept from run to run.
import type { Pages } from "../protocol";
import { described, named } from "./described";
import { shortcutEvents } from "./events";
import { facts, followReading, keepFacts, noteSubject, noteTestStart } from "./evidence";
import { inOneLine } from "./excerpt";
import { doorOfHolder, lockInterfaces, lockMethods, shareInterfaces } from "./interfaces";
import { hooks, implSymbol, isNode, isOfDom, wrapperSymbol } from "./jsdom-parts";
import { shortcutQueries } from "./queries";
import { shortcutMatches, shortcutStyles } from "./selectors";
import { rememberStyles } from "./styles";
import { viewOf } from "./window";
import { doorOfWrapper, guardWrappers } from "./wrappers";

const SAMPLE = "<!DOCTYPE html><style>p { color: red }</style><p><button>Go</button></p>";

export function open(): Pages {
  guardWrappers();
  shareInterfaces();
  shortcutStyles();
  shortcutQueries();
  rememberStyles();
  hooks.innerOf = (value): ReturnType<typeof hooks.innerOf> => viewOf(value)?.inner;
  // Jsdom makes a window as these load, and needs the hooks for that.
  const { JSDOM, jsdomExports } = require("./jsdom-package") as typeof import("./jsdom-package");
  const environment = require("./environment") as typeof import("./environment");
  const library = require("./testing-library") as typeof import("./testing-library");
  const { openDoors } = require("./replaced") as typeof import("./replaced");
  const { globalView } = environment;
  shortcutEvents();
  shortcutMatches(globalView.read("Element") as typeof Element);
  library.warmUp(new JSDOM(SAMPLE).window.document);
  globalView.focus();
  followReading(globalView.window);
  lockMethods();

  /** What "jsdom-global" and "global-jsdom" export. Importing one has made the globals already. */
  const makeGlobals = (html?: string): (() => void) => {
    if (html !== undefined) environment.writePage(html);
    return () => undefined;
  };

  return {
    secrets: [implSymbol, wrapperSymbol],
    matchers: library.libraryExports["@testing-library/jest-dom/matchers"] as object,
    begin(runner, replaced, asked): string[] {
      hooks.runner = runner;
      const others = openDoors(replaced, asked !== undefined);
      lockInterfaces();
      if (asked) environment.makeGlobal(asked);
      return others;
    },
    isLocked: (value) => environment.forwarders.has(value),
    doorOf(owner, key): object | undefined {
      if (owner === globalThis)
        return globalView.isGlobal && environment.WINDOW_NAMES.includes(key)
          ? globalView.door
          : undefined;
      return (
        viewOf(owner)?.door ?? (isOfDom(owner) ? doorOfWrapper(owner) : doorOfHolder(owner, key))
      );
    },
    moduleFor(specifier): object | undefined {
      if (specifier === "jsdom") return jsdomExports;
      if (/^(jsdom-global|global-jsdom)\b/.test(specifier)) return makeGlobals;
      return Object.hasOwn(library.libraryExports, specifier)
        ? library.libraryExports[specifier]
        : undefined;
    },
    noteTestStart,
    noteSubject,
    described,
    named,
    shown: (value) => (isNode(value) ? inOneLine(value) : undefined),
    factsOfQuery: library.factsOfQuery,
    keepFacts,
    facts,
  };
}
