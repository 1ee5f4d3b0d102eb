// "bullseye-kit/jest": what a course's jest.config.js holds. docs/tools.md describes it.
import fs from "node:fs";
import path from "node:path";
import type { Config } from "jest";
import { givenFolders, host, loadCourse } from "../../grader";
import type { Course } from "../../grader";
import { workFolderOf } from "../common/current-course";
import { visibleTests } from "./visible-tests";

/** Where people write tests of their own. Folders below it may hold anything, such as hand-ins. */
const OWN_TESTS = "test";

/** Each sign is put in brackets, where it survives what jest does to backslashes on Windows. */
function exactly(file: string): string {
  return `/${file.replace(/[^\w/ -]/g, (sign) => `[\\${sign}]`)}$`;
}

/** The course's tests. The grader runs them, so jest itself loads none of them, and nothing of work/. */
function gradedTests(course: Course): Config {
  const folders = ["spec", "starter"].map((name) => path.join(course.folder, name));
  const roots = [...folders, workFolderOf(course.folder)].filter((root) => fs.existsSync(root));
  // Its last folders are enough, and are the same through any link.
  const files = visibleTests(course).map(({ file, name }) =>
    file
      .split(path.sep)
      .slice(-2 - name.split("/").length)
      .join("/"),
  );
  return {
    rootDir: course.folder,
    roots,
    // An empty list would match jest's usual names.
    testRegex: files.length > 0 ? files.map(exactly) : "^$",
    runner: require.resolve("./runner.js"),
    transform: {},
    // Jest sees only files with these endings. A program's run goes by its .in.
    moduleFileExtensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "json", "in"],
    // Jest would complain of two files with one name, or of snapshots that it has not read.
    modulePathIgnorePatterns: [
      ...["/package\\.json$", "/__mocks__/", "\\.snap$"],
      ...["/work/\\.bullseye/", "/\\.ipynb_checkpoints/"],
    ],
  };
}

/** The user's own tests, under stock jest with ts-jest. */
function ownTests(course: Course): Config {
  const { createDefaultPreset } = require("ts-jest") as typeof import("ts-jest");
  const given = [...givenFolders(course.folder)];
  const tsconfig = { module: "commonjs", target: "es2022", isolatedModules: true };
  return {
    ...createDefaultPreset({ tsconfig }),
    rootDir: course.folder,
    roots: [path.join(course.folder, OWN_TESTS)],
    testMatch: [`<rootDir>/${OWN_TESTS}/*.test.{ts,js}`],
    moduleNameMapper: Object.fromEntries(
      given.map(([name, folder]) => [`^bullseye-kit/${name}$`, path.join(folder, "index.ts")]),
    ),
  };
}

/**
 * Without a filter, --watch asks git what has changed, and git may be absent or ignore work/.
 * With a filter that lets every test through, it runs them on each save.
 */
function watchFilter({ assignmentNames }: Course): Config {
  const isNamed = assignmentNames.some((name) => process.argv.includes(name));
  return process.argv.includes("--watch") && !isNamed ? { testNamePattern: "." } : {};
}

/** @param folder the one with course.json */
export function createPreset(folder: string): Config {
  const course = loadCourse(folder);
  const names = host().files.namesIn(path.join(folder, OWN_TESTS));
  const hasOwn = names.some((name) => /\.test\.[jt]s$/.test(name));
  return {
    ...(hasOwn ? { projects: [gradedTests(course), ownTests(course)] } : gradedTests(course)),
    ...watchFilter(course),
    testSequencer: require.resolve("./sequencer.js"),
    watchman: false,
  };
}
