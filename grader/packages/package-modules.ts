// Makes modules of the packages that code imports. One that cannot run here can be imported, and fails by name when it is used.
import { kitFile, pathOf, readText } from "../base/files";
import type { Module } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import { packageOf, placeOfImport } from "../course/project/imports";
import { host } from "../host";
import type { BundledPackage } from "../host";
import { isNodeModule, LIBRARY_PREFIX } from "../library/catalogue";
import { absentModule, linked, moduleFor } from "../library/link";
import { isPagePackage } from "../pages/asks";
import { isInputPackage } from "../programs/offered";
import { carriedPackages } from "./carried";
import type { CarriedPackages } from "./carried";
import {
  isOfPackage,
  PACKAGE_PREFIX,
  specifierOf,
  TEST_PACKAGE_PREFIX,
  VITEST_EXPECT,
} from "./names";
import { needOf, reasonFor } from "./needs";
import type { Need } from "./needs";
import { isPackageName, isRunner, packageForAnswer } from "./offered";

/** Why a package cannot be had. */
export interface Lack {
  kind: Need | "package";
  reason: string;
}

const NOT_INSTALLED: Lack = {
  kind: "package",
  reason: "the course has not installed that package",
};

const FAKES_TIMERS = /^(sinon|@sinonjs\/fake-timers)$/;

/** Harmless packages import these too, for a terminal's colours or a prompt that nobody calls. */
const SELDOM_USED: Need[] = ["input", "terminal", "page"];

/** Whether the sandbox's DOM supplies this module. */
function isOfDom(name: string): boolean {
  return name.startsWith(TEST_PACKAGE_PREFIX) && isPagePackage(specifierOf(name));
}

function bundleOf(assignment: Assignment, specifier: string): BundledPackage | undefined {
  const carried = carriedPackages(assignment)?.bundles ?? {};
  if (Object.hasOwn(carried, specifier)) return carried[specifier];
  if (specifier === VITEST_EXPECT)
    return { code: readText(kitFile("dist/vitest-expect.js")), imports: [] };
  const manifest = pathOf(assignment.course, "node_modules", packageOf(specifier), "package.json");
  if (!isPackageName(specifier) || !host().files.exists(manifest)) return undefined;
  const bundle = host().bundledPackage?.(assignment.course, specifier);
  // The package is there, and has no such part.
  return bundle?.imports.includes(specifier) ? undefined : bundle;
}

function lackOf(assignment: Assignment, specifier: string): Lack | undefined {
  if (isInputPackage(assignment, specifier)) return undefined;
  const known = needOf(specifier);
  if (known) return { kind: known, reason: reasonFor(known) };
  const bundle = bundleOf(assignment, specifier);
  if (!bundle) return NOT_INSTALLED;
  const need = bundle.imports.map(needOf).find((each) => each && !SELDOM_USED.includes(each));
  return need && { kind: need, reason: reasonFor(need) };
}

/**
 * Why an import gives nothing that works, if it is of a package.
 * @param imports the modules that the file's imports mean
 */
export function lackOfPackage(
  assignment: Assignment,
  specifier: string,
  imports: Module["imports"],
): Lack | undefined {
  if (Object.hasOwn(imports, specifier))
    return isOfPackage(imports[specifier]) && !isOfDom(imports[specifier])
      ? lackOf(assignment, specifier)
      : undefined;
  const isOwn = placeOfImport("", specifier, assignment.project.aliases) !== undefined;
  if (isOwn || !isPackageName(specifier)) return undefined;
  return { kind: "package", reason: "it is not one of this assignment's packages" };
}

/** The real timers are locked, so such a package replaces them as tests do. It leaves Node's own modules alone if it finds none. */
function withTestsGlobal({ name, imports, code }: Module): Module {
  const others = Object.entries(imports).filter(
    ([specifier]) => !/^(node:)?(timers|perf_hooks)\b/.test(specifier),
  );
  const scoped = `((global, globalThis) => {${code}\n})(...Array(2).fill(module.testsGlobal ?? globalThis));`;
  return { name, imports: Object.fromEntries(others), code: scoped };
}

function moduleOf(assignment: Assignment, name: string): Module {
  if (isOfDom(name)) return { name, imports: {}, code: "" };
  const specifier = specifierOf(name);
  if (isInputPackage(assignment, specifier))
    return {
      name,
      code: 'module.exports = require("own");',
      imports: { own: LIBRARY_PREFIX + specifier },
    };
  const bundle = lackOf(assignment, specifier) ? undefined : bundleOf(assignment, specifier);
  if (!bundle) return absentModule(name, specifier);
  const prefix = name.slice(0, -specifier.length);
  const targets = bundle.imports.flatMap((each) => {
    if (isNodeModule(each)) return [[each, moduleFor(each, true)]];
    return lackOf(assignment, each) && !isOfDom(prefix + each) ? [] : [[each, prefix + each]];
  });
  const imports = Object.fromEntries(targets) as Module["imports"];
  // Its words would bring in entries of the library that it never uses.
  if (specifier === VITEST_EXPECT) return { name, imports, code: bundle.code };
  const module = linked({ name, imports, code: bundle.code }, true);
  // Node has none either, so a package only asks whether it is there.
  delete module.imports[`${LIBRARY_PREFIX}temporal`];
  return FAKES_TIMERS.test(specifier) ? withTestsGlobal(module) : module;
}

/** The packages' modules that these lead to. */
export function packagesFor(assignment: Assignment, modules: Module[]): Module[] {
  const importsOf = ({ imports }: Module): string[] => Object.values(imports).filter(isOfPackage);
  const names = new Set(modules.flatMap(importsOf));
  const packages: Module[] = [];
  for (const name of names) {
    const module = moduleOf(assignment, name);
    packages.push(module);
    importsOf(module).forEach((each) => names.add(each));
  }
  return packages;
}

/**
 * What to write into PACKAGES_FILE, so that an assignment runs without the course's node_modules.
 * @param specifiers what its tests and its solution import, as its survey lists them
 * @returns undefined if it needs no package
 */
export function packagesToCarry(
  assignment: Assignment,
  specifiers: string[],
): CarriedPackages | undefined {
  const { runner, dependencies } = assignment.project;
  // The sandbox has runners of its own. The real ones cannot be bundled.
  const asked = [...specifiers, ...Object.keys(dependencies)].filter((each) => !isRunner(each));
  const wanted = new Set([...asked, ...(runner === "vitest" ? [VITEST_EXPECT] : [])]);
  const imports = Object.fromEntries([...wanted].map((each) => [each, PACKAGE_PREFIX + each]));
  const bundles = packagesFor(assignment, [{ name: "", code: "", imports }])
    .map(({ name }) => specifierOf(name))
    .filter((specifier) => !lackOf(assignment, specifier) && !isInputPackage(assignment, specifier))
    .map((specifier) => [specifier, bundleOf(assignment, specifier) as BundledPackage] as const);
  const ofAnswer = [...wanted].filter((each) => packageForAnswer(assignment, each)).map(packageOf);
  if (bundles.length === 0 && ofAnswer.length === 0) return undefined;
  return {
    formatVersion: 1,
    ofAnswer: [...new Set(ofAnswer)],
    bundles: Object.fromEntries(bundles),
  };
}
