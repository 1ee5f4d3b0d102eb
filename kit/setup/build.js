"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { packageRoot } = require("../../grader/node/places.js");

const SOURCE_FOLDERS = ["aliases", "games", "grader", "kit", "tools"];
/** A course's code is built when it is used. Only given code is built here too, as the package exports it. */
const COURSE_CODE = /^games(?![\\/][^\\/]+[\\/]given[\\/])/;
const dist = path.join(packageRoot, "dist");
const stampFile = path.join(dist, "stamp");

/**
 * @param {RegExp} [ending]
 * @returns {string[]}
 */
function sourceFiles(ending = /(?<!\.d)\.[jt]s$/) {
  const folders = SOURCE_FOLDERS.filter((folder) => fs.existsSync(path.join(packageRoot, folder)));
  const files = folders.flatMap((folder) =>
    fs
      .readdirSync(path.join(packageRoot, folder), { recursive: true, encoding: "utf8" })
      .map((file) => path.join(folder, file)),
  );
  return files.filter((file) => ending.test(file) && !COURSE_CODE.test(file));
}

/** @returns {string} */
function stamp() {
  return [...sourceFiles(), ...sourceFiles(/\.css$/), "package.json"]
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
  const before = stamp();
  fs.rmSync(stampFile, { force: true });
  require("esbuild").buildSync({
    absWorkingDir: packageRoot,
    entryPoints: sourceFiles(),
    outbase: ".",
    outdir: dist,
    target: "es2022",
    format: "cjs",
    platform: "node",
    supported: { "dynamic-import": false },
    logLevel: "error",
  });
  require(path.join(dist, "kit", "setup", "bundles.js")).buildBundles();
  fs.writeFileSync(stampFile, before);
}

module.exports = { isBuilt, build };
