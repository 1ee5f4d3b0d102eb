"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { packageRoot } = require("../../grader/node/places.js");

const SOURCE_FOLDERS = ["grader", "kit", "tools"];
const dist = path.join(packageRoot, "dist");
const stampFile = path.join(dist, "stamp");

/** @returns {string[]} */
function sourceFiles() {
  return SOURCE_FOLDERS.filter((folder) => fs.existsSync(path.join(packageRoot, folder))).flatMap(
    (folder) =>
      fs
        .readdirSync(path.join(packageRoot, folder), { recursive: true, encoding: "utf8" })
        .filter((file) => /(?<!\.d)\.[jt]s$/.test(file))
        .map((file) => path.join(folder, file)),
  );
}

/** @returns {string} */
function stamp() {
  return [...sourceFiles(), "package.json"]
    .map((file) => {
      const { size, mtimeMs } = fs.statSync(path.join(packageRoot, file));
      return `${file} ${size} ${mtimeMs}`;
    })
    .join("\n");
}

/** @returns {boolean} */
function isBuilt() {
  return fs.existsSync(stampFile) && fs.readFileSync(stampFile, "utf8") === stamp();
}

/**
 * Compiles the kit into dist/, file for file. Types are checked apart from this, by `npm run typecheck`.
 * @returns {void}
 */
function build() {
  const esbuild = require("esbuild");
  const before = stamp();
  const common = {
    absWorkingDir: packageRoot,
    target: "es2022",
    logLevel: /** @type {const} */ ("error"),
  };
  fs.rmSync(stampFile, { force: true });
  esbuild.buildSync({
    ...common,
    entryPoints: sourceFiles(),
    outbase: ".",
    outdir: dist,
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
  });
  // The sandbox has no file system, so what runs inside it is one script.
  esbuild.buildSync({
    ...common,
    entryPoints: ["grader/checks/guest/main.ts"],
    outfile: path.join(dist, "guest.js"),
    bundle: true,
    format: "cjs",
    minifyWhitespace: true,
  });
  const { metered } = require(path.join(dist, "grader", "checks", "sandbox", "meter.js"));
  const quickJs = fs.readFileSync(require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
  fs.writeFileSync(path.join(dist, "quickjs.wasm"), metered(quickJs));
  const games = fs
    .readdirSync(path.join(packageRoot, "kit", "games"))
    .filter((game) => fs.existsSync(path.join(packageRoot, "kit", "games", game, "browser")));
  const shells = Object.fromEntries(
    games.map((game) => [game, `kit/games/${game}/browser/main.ts`]),
  );
  esbuild.buildSync({
    ...common,
    entryPoints: { dashboard: "kit/class/pages/browser/main.ts", ...shells },
    outdir: path.join(dist, "browser"),
    bundle: true,
    format: "iife",
    minifyWhitespace: true,
  });
  fs.writeFileSync(stampFile, before);
}

module.exports = { isBuilt, build };
