// work/tsconfig.json, so that an editor such as VS Code marks what the grader would.
import fs from "node:fs";
import { kitFile, pathOf, readText } from "../../grader/base";
import { writeWhole } from "../../grader/node";
import { currentCourse, workFolder } from "../common/current-course";
import { moduleTypes } from "./module-types";

const HEADER =
  "// Written at each start. Delete this line to keep changes of your own; the grader ignores them.\n";

export function writeEditorSettings(): void {
  const file = workFolder("tsconfig.json");
  if (fs.existsSync(file) && !readText(file).startsWith(HEADER)) return;
  const course = currentCourse();
  const layers = new Set([kitFile("tsconfig.json"), pathOf(course.folder, "tsconfig.json")]);
  // Students' tests import this, and work/ may be far from any node_modules.
  const ofJest = require.resolve("@jest/globals").replace(/\.js$/, ".d.ts");
  const paths = { ...moduleTypes(course), "@jest/globals": [ofJest] };
  const compilerOptions = { types: [], rootDir: null, rootDirs: null, paths };
  const settings = {
    extends: [...layers].filter(fs.existsSync),
    compilerOptions,
    include: ["*/*.ts"],
    exclude: [],
  };
  writeWhole(file, `${HEADER}${JSON.stringify(settings, null, 2)}\n`);
}
