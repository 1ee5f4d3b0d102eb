import path from "node:path";
import { runCLI } from "jest";
import { cacheFolder, inPackage, packageRoot } from "../../node/paths";
import { runnerStarted } from "../run-checks";
import type { Examine } from "../run-checks";

/** Starts jest in this process, and gives the function that runs a hand-in's checks on it. */
export function startJest(): Promise<Examine> {
  const entry = inPackage("grader", "checks", "jest", "entry.ts");
  const config = {
    rootDir: packageRoot,
    roots: [path.dirname(entry)],
    testRegex: "entry\\.ts$",
    testRunner: require.resolve("../run-checks"),
    transform: { "\\.ts$": require.resolve("./transformer") },
    moduleFileExtensions: ["ts", "js"],
    cacheDirectory: path.join(cacheFolder, "jest"),
    // Installed, the kit itself lies in node_modules.
    testPathIgnorePatterns: [],
    transformIgnorePatterns: [],
    haste: { retainAllFiles: true },
    // Looking a global up across jest's wall is slow, and pixel loops do it all the time.
    sandboxInjectedGlobals: ["Array", "JSON", "Math", "Number", "Object", "String"],
    reporters: [],
    watchman: false,
  };
  const ended = runCLI(
    {
      $0: "jest",
      _: [entry],
      config: JSON.stringify(config),
      runInBand: true,
      runTestsByPath: true,
    },
    [packageRoot],
  ).then(({ results }) =>
    Promise.reject(
      new Error(
        `jest did not start: ${results.testResults[0]?.failureMessage ?? "it found no test file"}`,
      ),
    ),
  );
  return Promise.race([runnerStarted, ended]);
}
