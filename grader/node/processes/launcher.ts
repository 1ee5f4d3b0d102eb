// Starts the checks' thread from its bundle.
import path from "node:path";
import { loadBundle } from "../load-bundle";

const bundle = loadBundle<typeof import("./check-main")>(
  path.join(__dirname, "../../../bundles/checks.js"),
);
bundle.exports.launch(bundle.keepCompiledCode);
