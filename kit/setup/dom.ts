// Builds the sandbox's DOM: jsdom and Testing Library as one script, around grader/pages/guest/.
import fs from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { inPackage, packageRoot } from "../../grader/node";
import { DOM_FOLDER } from "../../grader/sandbox";

const STAND_INS = "./grader/pages/guest/stand-ins";

const UNUSED = `fs os url util crypto stream zlib http https child_process ws
  http-proxy-agent https-proxy-agent`.split(/\s+/);

/** Where jsdom is changed, mostly to call the hooks of grader/pages/guest/jsdom-parts.ts. Bundling may number a name. */
const CHANGES: [purpose: string, found: RegExp, replacement: string][] = [
  ["guard each node", /return Object\.create\((proto\d*)\)/g, "return HOOKS.newWrapper($1)"],
  [
    "share the classes among windows",
    /(installInterfaces\d*)\((window\d*),\["Window"\]\)/g,
    "HOOKS.installInterfaces($1,$2)",
  ],
  ["guard each window", /const makeVMContext=[^;]*;/g, "const makeVMContext=true;"],
  ["keep the inner window for itself", /(defaultView:|_top=)(window\d*)\._globalProxy/g, "$1$2"],
  [
    "find it for an event",
    /if\(wrapper&&wrapper\._document\)\{(window\d*)=wrapper\}/g,
    "if(HOOKS.innerOf(wrapper)){$1=HOOKS.innerOf(wrapper)}",
  ],
  ["take no script's word for it", /else if\(wrapper\._ownerDocument\)\{[^}]*\}/g, ""],
  [
    "pass over styles",
    /handleSheet\(parsedDefaultStyleSheet\)/g,
    "handleSheet(HOOKS.rulesFor(parsedDefaultStyleSheet,elementImpl))",
  ],
  [
    "match a style quickly",
    /matchesDontThrow\d*\((element\d*),(rule\d*\.selectorText)\)/g,
    "HOOKS.quickMatch($2,$1)??$&",
  ],
  [
    "note what goes into a style",
    /const (declaration\d*)=new (CSSStyleDeclaration\d*);(function handleProperty.*?)(styleCache\.set\(elementImpl,)\1\);return \1/g,
    "const $1=HOOKS.newRecipe($2);$3const finished=$1.finish();$4finished);return finished",
  ],
  [
    "remember a computed style",
    /const (declaration\d*)=new CSSStyleDeclaration\d*;const\{forEach\d*(?::\w+)?\}=Array\.prototype;const elementDeclaration=(\w+)\(elt\).*?return \1/g,
    "return HOOKS.computedStyle(elt,$2,()=>{$&})",
  ],
  [
    "let user-event fill an event quickly",
    /(function assignProps\d*\((\w+),(\w+)\)\{).*?\}\)\}\}/g,
    "$1HOOKS.fillEvent($2,$3)}",
  ],
  [
    "let user-event see quickly that nothing is disabled",
    /function isDisabled\d*\((\w+)\)\{(?=for\(let el=)/g,
    "$&if(!HOOKS.mayBeDisabled($1))return false;",
  ],
  [
    "find elements quickly",
    /matcher\d*\.select\((selectors\d*),idlUtils\d*\.wrapperForImpl\(this\)\)/g,
    "HOOKS.quickSelect($1,this)??$&",
  ],
  [
    "step through the tree with fewer calls",
    /this\._node\((\w+)\)\./g,
    "($1[this.symbol]??this._node($1)).",
  ],
  [
    "know its own objects with fewer calls",
    /utils\d*\.isObject\((\w+)\)&&utils\d*\.hasOwn\(\1,(implSymbol\d*)\)/g,
    "$1!=null&&HOOKS.hasOwn($1,$2)",
  ],
  [
    "let user-event take the document of the moment",
    /:defaults\d*\.document\}/g,
    ":globalThis.document}",
  ],
  [
    "let user-event find its classes of events once",
    /getEventConstructors\((window\d*)\)\)/g,
    "HOOKS.eventClasses??=getEventConstructors($1))",
  ],
];

/** Student code is given another `Proxy`, which hides the keys that jsdom needs. */
const START = `"use strict"; const { Proxy } = globalThis,
  HOOKS = { defineProperty: Object.defineProperty, defineProperties: Object.defineProperties,
    hasOwn: Object.hasOwn, runner: {} };`;

function changed(code: string, [purpose, found, replacement]: (typeof CHANGES)[number]): string {
  const result = code.replace(found, replacement);
  if (result === code)
    throw new Error(`This version of jsdom or user-event has no place to ${purpose}.`);
  return result;
}

/** What runs first in a student's page, where that is shown. */
export function buildPreview(): void {
  buildSync({
    absWorkingDir: packageRoot,
    entryPoints: ["kit/game-host/web-page/browser/main.ts"],
    outfile: `${DOM_FOLDER}/preview.js`,
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    logLevel: "error",
  });
}

export function buildDom(): void {
  const standIn = (file: string, names: string[]): [string, string][] =>
    names.map((name) => [name, `${STAND_INS}/${file}.ts`]);
  const { outputFiles } = buildSync({
    absWorkingDir: packageRoot,
    entryPoints: ["grader/pages/guest/main.ts"],
    bundle: true,
    format: "cjs",
    target: "es2022",
    platform: "browser",
    alias: {
      ...Object.fromEntries([
        ...standIn("node", UNUSED),
        ...standIn("vm", ["vm"]),
        ...standIn("tables", ["whatwg-encoding", "tr46", "tldts"]),
      ]),
      path: "path-browserify",
    },
    // Jsdom tries for it, and paints nothing without it.
    external: ["canvas"],
    inject: [`${STAND_INS}/globals.ts`],
    define: {
      "global": "globalThis",
      "jest": "HOOKS.runner.jest",
      "require.resolve": "String",
      "Object.defineProperty": "HOOKS.defineProperty",
      "Object.defineProperties": "HOOKS.defineProperties",
    },
    banner: { js: START },
    minifyWhitespace: true,
    write: false,
    logLevel: "error",
  });
  fs.mkdirSync(inPackage(DOM_FOLDER), { recursive: true });
  // QuickJS keeps the text of every function, so short names save memory.
  const { code } = transformSync(CHANGES.reduce(changed, outputFiles[0].text), {
    minify: true,
    format: "cjs",
    target: "es2022",
  });
  fs.writeFileSync(inPackage(DOM_FOLDER, "dom.js"), code);
}
