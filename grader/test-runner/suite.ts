// An assignment's ordinary jest tests, as plain data.
import type { CheckInfo } from "../checks/verdict";
import type { Module } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import type { Position } from "./protocol";

export interface TestModule extends Module {
  /** As it is written. */
  text: string;
  /** The built-ins that it replaces, such as "Math.random". */
  replaced: string[];
}

export interface TestCode {
  /** The test files among the modules. The others are their helpers. */
  files: string[];
  modules: TestModule[];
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
  /** The titles of those that jest would skip. */
  skipped: string[];
}

export function checkInfoOf({ id, step, title, hidden, declared }: Test): CheckInfo {
  return { id, step, title, hidden, declared, isTest: true };
}
