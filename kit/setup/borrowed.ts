// The kit needs a little of some large packages. The build takes that, so that nobody installs the rest.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { FONTS } from "../../grader/canvas";
import { inPackage, packageRoot } from "../../grader/node";

export function copyFonts(): void {
  const from = path.dirname(require.resolve("dejavu-fonts-ttf/package.json"));
  const fonts = Object.values(FONTS).map(({ file }) => `ttf/${file}`);
  for (const file of [...fonts, "LICENSE"])
    fs.cpSync(path.join(from, file), inPackage("dist", "fonts", path.basename(file)));
}

/** Builds that file again, with the parts of core-js that it imports. */
export function buildNewerBuiltIns(): void {
  buildSync({
    absWorkingDir: packageRoot,
    entryPoints: ["kit/jupyter/cells/newer-built-ins.ts"],
    outdir: "dist/kit/jupyter/cells",
    bundle: true,
    minifyWhitespace: true,
    platform: "node",
    logLevel: "error",
  });
}
