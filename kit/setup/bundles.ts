// The second half of the build: all that must be one file.
import fs from "node:fs";
import { buildSync } from "esbuild";
import type { BuildOptions } from "esbuild";
import { buildNewerBuiltIns, copyFonts } from "./borrowed";
import { buildDom, buildPreview } from "./dom";
import { inlined } from "./inline";
import { metered } from "./meter";
import { unicodeEscape } from "../../grader/base";
import { inPackage, packageRoot } from "../../grader/node";
import { buildLibrary } from "./library";
import { BUNDLING_ALIASES, WITHOUT_NODE } from "./without-node";

const COMMON: BuildOptions = {
  absWorkingDir: packageRoot,
  bundle: true,
  target: "es2022",
  minifyWhitespace: true,
  logLevel: "error",
};

const NOTHING = "./grader/browser/stand-ins/nothing.ts";

const FOR_NODE: BuildOptions = {
  ...COMMON,
  outdir: "dist/bundles",
  platform: "node",
  minifyIdentifiers: true,
  alias: BUNDLING_ALIASES,
  // These are native, or seldom needed.
  external: ["canvas", "@napi-rs/canvas", "jschardet", "iconv-lite", "jiti"],
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "__filename" },
};

/** As load-bundle.ts calls it. */
const AS_FUNCTION: BuildOptions = {
  banner: { js: "(function (module, exports, require, __filename, __dirname) {" },
  footer: { js: "})" },
};

/** One other letter makes V8 keep a whole script in two bytes a letter. Esbuild escapes all but those in regular expressions. */
function escapeToAscii(script: string): void {
  fs.writeFileSync(
    script,
    fs.readFileSync(script, "utf8").replace(/[\u0080-\uffff]/g, unicodeEscape),
  );
}

/** One file loads far sooner than a thousand, and V8 can keep its compiled code. */
function buildProcesses(): void {
  buildSync({
    ...FOR_NODE,
    entryPoints: {
      checks: "grader/node/processes/check-main.ts",
      grade: "kit/cli/grade-main.ts",
    },
    ...AS_FUNCTION,
  });
  buildSync({
    ...FOR_NODE,
    ...AS_FUNCTION,
    // Not with the other bundles, which every edition gets.
    entryPoints: { "class-bundle": "kit/cli/class-main.ts" },
    outdir: "dist/kit/cli",
    // The lock starts a thread from its own file.
    external: [...(FOR_NODE.external ?? []), "typescript", "./kit/setup/lock.js"],
  });
  buildSync({
    ...FOR_NODE,
    entryPoints: { compiler: "grader/node/processes/compiler-main.ts" },
    // ESLint loads this and does not use it. Loaded before the snapshot, it could start no thread afterwards.
    alias: { ...BUNDLING_ALIASES, "node:worker_threads": NOTHING },
    // For a snapshot, Node gives a `require` that knows only its own modules.
    banner: { js: '"use strict"; require = require("node:module").createRequire(__filename);' },
  });
  escapeToAscii(inPackage("dist", "bundles", "compiler.js"));
}

/** The sandbox has no file system, so what runs inside it is one script. */
function buildSandbox(): void {
  const entryPoints = ["grader/sandbox/guest/main.ts"];
  buildSync({ ...COMMON, entryPoints, outfile: "dist/guest.js", format: "cjs" });
  const quickJs = fs.readFileSync(require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
  const withMeter = metered(quickJs);
  fs.writeFileSync(inPackage("dist", "quickjs.wasm"), withMeter);
  fs.writeFileSync(inPackage("dist", "quickjs-inlined.wasm"), inlined(withMeter));
}

/** Code that judges an answer from inside the sandbox. grader/test-runner/guest/secrets.ts says what is kept from student code. */
function withSecrets(entry: string, options: BuildOptions): string {
  const { outputFiles } = buildSync({
    ...COMMON,
    ...WITHOUT_NODE,
    entryPoints: [`grader/test-runner/guest/${entry}`],
    format: "cjs",
    define: { ...WITHOUT_NODE.define, globalThis: "JEST_GLOBAL", global: "JEST_GLOBAL" },
    mangleProps: /^asymmetricMatch$/,
    mangleQuoted: true,
    mangleCache: { asymmetricMatch: "MANGLED_KEY" },
    ...options,
    write: false,
  });
  return outputFiles[0].text
    .replaceAll('"MANGLED_KEY"', "(MATCHER_KEY)")
    .replace(/(?<!\?)\.MANGLED_KEY\b|\bMANGLED_KEY\b/g, "[MATCHER_KEY]");
}

/** The runner, with jest's `expect`. Vitest's is a script apart, which only its projects load. */
function buildTestSandbox(): void {
  const unused = ["picomatch", "pure-rand", "@babel/code-frame"];
  const runner = withSecrets("main.ts", {
    // Jest needs these only to shuffle tests and to print stacks, and each sandbox would have to parse them.
    alias: {
      ...WITHOUT_NODE.alias,
      ...Object.fromEntries(unused.map((name) => [name, WITHOUT_NODE.alias?.fs ?? name])),
    },
    banner: {
      js: '"use strict"; const REAL_GLOBAL = globalThis, JEST_GLOBAL = {}, MATCHER_KEY = Symbol();',
    },
  });
  fs.writeFileSync(inPackage("dist", "test-guest.js"), runner);
  // Chai tells its plugins of new methods by events, to which nothing here listens.
  const events = "class Event {} class EventTarget { dispatchEvent() {} }";
  const vitest = withSecrets("runners/vitest-expect.ts", {
    banner: {
      js: `module.exports = function (MATCHER_KEY) { "use strict"; const module = {}, JEST_GLOBAL = Object.create(globalThis); ${events}`,
    },
    footer: { js: "return module.exports; };" },
    alias: { ...WITHOUT_NODE.alias, chai: "chai" },
    minifySyntax: true,
  });
  fs.writeFileSync(inPackage("dist", "vitest-expect.js"), vitest);
}

function buildPages(): void {
  const entryPoints = {
    dashboard: "kit/pages/class/browser/main.ts",
    marking: "kit/pages/marking/browser/main.tsx",
  };
  const forPages = { ...COMMON, outdir: "dist/browser", format: "iife" } as const;
  buildSync({ ...forPages, entryPoints });
  // Each student's page of feedback carries this one, so it leaves out what it never calls.
  const unused = [
    "buffer",
    "@csstools/css-color-parser",
    "@csstools/css-parser-algorithms",
    "@csstools/css-tokenizer",
  ];
  const alias = Object.fromEntries(unused.map((name) => [name, NOTHING]));
  const stepper = { stepper: "grader/browser/stepper-page.ts" };
  buildSync({ ...forPages, entryPoints: stepper, alias, minify: true });
}

/** It runs before anything is installed. */
function buildEditionInstaller(): void {
  buildSync({
    ...COMMON,
    entryPoints: ["kit/setup/edition-installer.js"],
    outdir: "dist",
    platform: "node",
    minifyWhitespace: false,
    banner: {
      js: "// Installs the Bullseye kit on first use, and runs it. Each release replaces this file.",
    },
  });
}

export function buildBundles(): void {
  buildEditionInstaller();
  buildProcesses();
  buildSandbox();
  buildTestSandbox();
  buildLibrary();
  buildDom();
  buildPreview();
  buildPages();
  buildNewerBuiltIns();
  copyFonts();
}
