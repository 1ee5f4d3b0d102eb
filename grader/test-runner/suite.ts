// An assignment's ordinary tests, as plain data.
import type { CheckInfo } from "../checks/verdict";
import type { Module } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import type { ProjectObstacle } from "./obstacles";
import type { Position, Skip } from "./protocol";

export interface TestModule extends Module {
  /** As a path in the course. */
  place: string;
  snapshots?: Record<string, string>;
  /** As it is written. */
  text: string;
  /** The built-ins that it replaces, such as "Math.random". */
  replaced: string[];
  /** The imports that it mocks, such as "axios". */
  mocked?: string[];
}

export interface TestCode {
  /** The test files among the modules. The others are their helpers. */
  files: string[];
  modules: TestModule[];
  /** The modules that are loaded before each test file. */
  setup: string[];
  obstacles: ProjectObstacle[];
}

export interface Test extends CheckInfo {
  file: string;
  position: Position;
  /** Where it is declared in its file. */
  line?: number;
}

export interface TestSuite extends TestCode {
  tests: Test[];
  /** The assignment's own steps, and then those that the tests add. */
  steps: Assignment["steps"];
  /** The titles of those that are skipped, and do not count. */
  skipped: string[];
  /** The ways of skipping that do not keep a test from counting, and how many tests count although they are skipped. */
  unskipped: { skips: Skip[]; count: number };
  /** The starter's test files that turned out to have no test, as paths in the course. */
  emptyFiles: string[];
}

export function checkInfoOf({ id, step, title, hidden, declared }: Test): CheckInfo {
  return { id, step, title, hidden, declared, isTest: true };
}

/** Where a module of the tests is, as a path in the course. */
export function placeOfModule({ modules }: TestCode, name: string): string {
  return modules.find((module) => module.name === name)?.place ?? name;
}
