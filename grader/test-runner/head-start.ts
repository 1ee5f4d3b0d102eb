// Most of a short test's run goes into making its sandbox ready. Reruns of one file do that once, and begin from a copy.
import type { Module } from "../compile/translation";
import { LIMITS } from "../limits";
import { TEST_PACKAGE_PREFIX } from "../packages/names";
import type { Interpreter } from "../sandbox/interpreter";
import { asRerun, currentRerun } from "../sandbox/rerun";
import type { Start, TestRequest } from "./protocol";

const lists = new WeakMap<object, Map<string, Module[]>>();

/** @returns in a rerun, the one list by which the interpreter knows all runs of this file */
export function keptModules(file: string, modules: Module[]): Module[] | undefined {
  const series = currentRerun()?.series;
  if (!series) return undefined;
  const byFile = lists.get(series) ?? new Map<string, Module[]>();
  lists.set(series, byFile.set(file, byFile.get(file) ?? modules));
  return byFile.get(file);
}

/** @returns the request to send in place of `start` */
export async function headStart(
  interpreter: Interpreter,
  modules: Module[],
  start: Start,
): Promise<TestRequest> {
  const isPackage = (name: string): boolean => name.startsWith(TEST_PACKAGE_PREFIX);
  const preloaded = modules.map(({ name }) => name).filter(isPackage);
  if (!interpreter.startsAhead(modules))
    await asRerun(undefined, () => {
      interpreter.fuel = LIMITS.testFuel;
      interpreter.exchange(JSON.stringify({ ...start, wanted: undefined, preloaded }));
      interpreter.keepAsStart();
      interpreter.fuel = 0;
    });
  return { op: "go", wanted: start.wanted };
}
