"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { packageRoot } = require("../../grader/node/places.js");

const SOURCE_FOLDERS = ["grader", "kit", "migrations", "tools"];
const dist = path.join(packageRoot, "dist");
const stampFile = path.join(dist, "stamp");

/** @returns {string[]} scripts and style sheets, from the package's root */
function sourceFiles() {
  const folders = SOURCE_FOLDERS.map((folder) => path.join(packageRoot, folder));
  return folders
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter(({ name }) => /(?<!\.d)\.(js|tsx?|css)$/.test(name))
    .map(({ parentPath, name }) => (parentPath + path.sep + name).slice(packageRoot.length + 1));
}

/** @returns {string} */
function stamp() {
  return [...sourceFiles(), "package.json"]
    .map((file) => {
      const { size, mtimeMs } = fs.statSync(packageRoot + path.sep + file);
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
  const before = stamp();
  // What an earlier build left would otherwise go into packages.
  fs.rmSync(dist, { recursive: true, force: true });
  require("esbuild").buildSync({
    absWorkingDir: packageRoot,
    entryPoints: sourceFiles().filter((file) => !file.endsWith(".css")),
    outbase: ".",
    outdir: dist,
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
    logLevel: "error",
  });
  require(path.join(dist, "kit", "setup", "bundles.js")).buildBundles();
  fs.writeFileSync(stampFile, before);
}

module.exports = { isBuilt, build };
