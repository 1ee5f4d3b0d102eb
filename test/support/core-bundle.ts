import type { Metafile } from "esbuild";
import { packageRoot } from "../../grader/node/paths";
import { run } from "./kit";

/** Part of the grader's core as one script for a browser, which sets the global `core`. */
export function bundleCore(entry: string): { code: string; inputs: Metafile["inputs"] } {
  // In a process of its own, since esbuild's threads do not work inside jest.
  const script = `const { outputFiles, metafile } = require("esbuild").buildSync({
      ...require("./dist/kit/setup/without-node.js").WITHOUT_NODE,
      entryPoints: [${JSON.stringify(entry)}], globalName: "core", bundle: true, write: false, metafile: true, logLevel: "error",
    });
    JSON.stringify({ code: outputFiles[0].text, inputs: metafile.inputs })`;
  const { status, stdout, stderr } = run(process.execPath, ["-p", script], { cwd: packageRoot });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
