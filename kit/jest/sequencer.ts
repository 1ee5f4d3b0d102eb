// Jest finds tests by their own paths and imports, which never lead to work/. This adds what the user means.
import path from "node:path";
import DefaultSequencer from "@jest/test-sequencer";
import type { TestSequencerOptions } from "@jest/test-sequencer";
import type { Test } from "@jest/test-result";
import { loadCourse } from "../../grader";
import { filesUnder } from "../../grader/node";
import { workFolderOf } from "../common/current-course";
import { visibleTests } from "./visible-tests";

function isAtOrBelow(file: string, folder: string): boolean {
  return `${file}${path.sep}`.startsWith(`${folder}${path.sep}`);
}

export default class Sequencer extends DefaultSequencer {
  public constructor(private readonly options: TestSequencerOptions) {
    super(options);
  }

  public override async sort(found: Test[]): Promise<Test[]> {
    const { contexts, globalConfig } = this.options;
    const { testPathPatterns, findRelatedTests, onlyChanged, nonFlagArgs } = globalConfig;
    const context = contexts.find(({ config }) => config.runner === require.resolve("./runner.js"));
    if (!context) return super.sort(found);
    const { rootDir, cwd } = context.config;
    const all = visibleTests(loadCourse(rootDir)).map(({ assignment, file }) => ({
      work: path.join(workFolderOf(rootDir), assignment),
      test: { context, path: file },
    }));
    const typed = testPathPatterns.toExecutor({ rootDir });
    const here = all.find(({ work }) => isAtOrBelow(cwd, work))?.work;
    const isMeant = (work: string, file: string): boolean => {
      // An editor asks so for the file that was saved.
      if (findRelatedTests)
        return nonFlagArgs.some((arg) => isAtOrBelow(path.resolve(cwd, arg), work));
      if (!typed.isSet()) return here ? work === here : onlyChanged || isFound(file);
      if (found.length > 0) return isFound(file);
      // As in `npx jest work/NAME`.
      return filesUnder(work).some((name) => typed.isMatch(path.join(work, name)));
    };
    const isFound = (file: string): boolean => found.some((test) => test.path === file);
    const own = await super.sort(found.filter((test) => test.context !== context));
    const graded = all.filter(({ work, test }) => isMeant(work, test.path));
    return [...graded.map(({ test }) => test), ...own];
  }
}
