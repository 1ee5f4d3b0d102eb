import { buildSync } from "esbuild";
import { packageRoot } from "../../grader/node/paths";
import { WITHOUT_NODE } from "../../kit/setup/without-node";

/** The grader's core as one script for a browser, which sets the global `core`. */
export function bundleCore() {
  const { outputFiles, metafile } = buildSync({
    ...WITHOUT_NODE,
    absWorkingDir: packageRoot,
    entryPoints: ["grader/browser/main.ts"],
    globalName: "core",
    bundle: true,
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  return { code: outputFiles[0].text, inputs: metafile.inputs };
}
