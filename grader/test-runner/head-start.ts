// Most of a short test's run goes into making its sandbox ready. Reruns do that once, and begin from a copy.
import type { Module } from "../compile/translation";
import { isOfLibrary } from "../library/link";
import { LIMITS } from "../limits";
import { TEST_PACKAGE_PREFIX } from "../packages/names";
import type { Interpreter } from "../sandbox/interpreter";
import { asRerun, currentRerun } from "../sandbox/rerun";
import { TRACER_MODULE } from "../trace/protocol";
import type { Start, TestRequest } from "./protocol";
import type { FileRequest } from "./test-sandbox";

/** What a copy has compiled, and a text of all that it depends on. */
interface Beginning {
  key: string;
  modules: Module[];
}

/** One for finding the line, and one for recording steps. Each holds a copy of a sandbox's memory. */
const MOST_KEPT = 2;

let kept: Beginning[] = [];
const ofSeries = new WeakMap<object, Map<string, Beginning>>();

const isPackage = (name: string): boolean => name.startsWith(TEST_PACKAGE_PREFIX);

/** If nothing of the hand-in goes into it, a whole class can begin from one copy. */
function beginningOf(all: Module[], start: Start, request: FileRequest): Beginning {
  const own = request.translation.modules.filter(({ map }) => map);
  // Nearly every rerun changes a hand-in's only file, so it is not worth compiling ahead.
  const modules = own.length === 1 ? all.filter((module) => module !== own[0]) : all;
  const mayReadFiles =
    request.assignment.project.hasPages ||
    all.some((module) => isOfLibrary(module) && module.name !== TRACER_MODULE);
  const key = JSON.stringify([
    { ...start, wanted: undefined },
    modules.map(({ name, code, imports }) => [name, code, imports]),
    mayReadFiles && [request.assignment.folder, request.files],
  ]);
  // These two kinds have run by the time of the copy.
  return { key, modules: modules.filter((each) => !isOfLibrary(each) && !isPackage(each.name)) };
}

/** @returns in a rerun, the one list by which the interpreter knows all runs that begin alike */
export function keptModules(
  modules: Module[],
  start: Start,
  request: FileRequest,
): Module[] | undefined {
  const series = currentRerun()?.series;
  if (!series) return undefined;
  const byFile = ofSeries.get(series) ?? new Map<string, Beginning>();
  const own = byFile.get(start.file) ?? beginningOf(modules, start, request);
  ofSeries.set(series, byFile.set(start.file, own));
  // The interpreter drops a copy with its list, so only `kept` may hold that list.
  const latest = kept.find(({ key }) => key === own.key) ?? { ...own, modules: [...own.modules] };
  kept = [latest, ...kept.filter((other) => other !== latest)].slice(0, MOST_KEPT);
  return latest.modules;
}

/**
 * @param list what `keptModules` gave for these modules
 * @returns the request to send in place of `start`
 */
export async function headStart(
  interpreter: Interpreter,
  modules: Module[],
  list: Module[],
  start: Start,
): Promise<TestRequest> {
  const preloaded = modules.map(({ name }) => name).filter(isPackage);
  if (!interpreter.startsAhead(list))
    await asRerun(undefined, () => {
      interpreter.fuel = LIMITS.testFuel;
      interpreter.exchange(JSON.stringify({ ...start, wanted: undefined, preloaded }));
      interpreter.keepAsStart();
      interpreter.fuel = 0;
    });
  return { op: "go", wanted: start.wanted };
}
