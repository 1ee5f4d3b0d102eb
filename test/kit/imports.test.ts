import { expect, test } from "@jest/globals";
import { inPackage, packageRoot } from "../../grader/node/paths";
import { run } from "../support/kit";

test("the linter refuses an import that runs against the layers, in a circle, or from game rules into Node", () => {
  const slips = [
    ["grader/node/processes/supervisor.ts", "../../../kit/common/output", "no-restricted-paths"],
    ["grader/limits.ts", "../spec/darts/api", "no-restricted-paths"],
    ["grader/limits.ts", "./node/places.js", "no-restricted-paths"],
    ["grader/score/next.ts", "../node/paths", "no-restricted-paths"],
    ["kit/cli/watch.ts", "../../grader/score/next", "no-restricted-paths"],
    ["kit/cli/watch.ts", "../../solution/darts/Dart", "no-restricted-paths"],
    ["spec/darts/api.ts", "../../grader/limits", "no-restricted-paths"],
    ["kit/class/pages.ts", "../pages/marking/protocol", "no-restricted-paths"],
    ["kit/grades/settle.ts", "../lms/people", "no-restricted-paths"],
    ["kit/grades/settle.ts", "../../grader/node", "no-restricted-paths"],
    ["kit/grades/settle.ts", "node:fs", "no-nodejs-modules"],
    ["grader/base/errors.ts", "./settings-file", "no-cycle"],
    ["grader/score/next.ts", "node:fs", "no-nodejs-modules"],
    ["games/snake/given/grid.ts", "node:fs", "no-nodejs-modules"],
  ];
  // In a process of its own, as `npm run lint` is.
  const script = `(async () => {
    const eslint = new (require(process.argv[1]).ESLint)({ overrideConfig: { languageOptions: { parserOptions: { projectService: false } } }, ruleFilter: ({ ruleId }) => ruleId.startsWith("import-x/") });
    for (const [filePath, source] of JSON.parse(process.argv[2])) {
      const [{ messages }] = await eslint.lintText('import { name } from "' + source + '";', { filePath });
      console.log([...new Set(messages.map(({ ruleId, message }) => ruleId ?? message))].join());
    }
  })()`;
  const { stdout } = run(
    process.execPath,
    ["-e", script, inPackage("node_modules", "eslint"), JSON.stringify(slips)],
    { cwd: packageRoot },
  );
  expect(stdout.trim().split("\n")).toEqual(slips.map(([, , rule]) => `import-x/${rule}`));
});
