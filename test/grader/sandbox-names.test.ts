// The sandbox is as wide as its types: whatever they declare is there, or is named as unavailable.
import { beforeAll, expect, test } from "@jest/globals";
import ts from "typescript";
import { createProgram, pathInProgram } from "../../grader/compile/program";
import { unavailableIn } from "../../grader/compile/unavailable";
import { CANVAS_GLOBALS, hasGlobal, MODULES } from "../../grader/library/catalogue";
import type { CheckResult } from "../../grader/result";
import { course, gradeEdit } from "../support/kit";
import { gradeByTests } from "../support/own-course";

let names: Name[];

const sourceOf = (text: string) => ({ name: "all.ts", text, imports: {}, isGiven: false });
const programOf = (...sources: ReturnType<typeof sourceOf>[]) =>
  createProgram(course.folder, sources, { wholeDom: true, rawMemory: true, node: true });

/** Where a member belongs to each object, and not to its class. */
const SAMPLES: Record<string, string> = {
  "AbortController": "new AbortController()",
  "AbortSignal": "AbortSignal.abort()",
  "AggregateError": "new AggregateError([])",
  "Buffer": "Buffer.alloc(1)",
  "CustomEvent": 'new CustomEvent("a")',
  "DOMException": "new DOMException()",
  "DOMMatrix": "new DOMMatrix()",
  "DOMMatrixReadOnly": "new DOMMatrix()",
  "DOMPoint": "new DOMPoint()",
  "Event": 'new Event("a")',
  "File": 'new File([], "a")',
  "ImageData": "new ImageData(1, 1)",
  "OffscreenCanvas": "new OffscreenCanvas(1, 1)",
  "CanvasRenderingContext2D": 'new OffscreenCanvas(1, 1).getContext("2d")',
  "RegExp": "/a/",
  "SuppressedError": "new SuppressedError(1, 2)",
  "TextDecoder": "new TextDecoder()",
  "TextEncoder": "new TextEncoder()",
  "Intl.Locale": 'new Intl.Locale("en")',
};

interface Name {
  /** As code would write it. */
  path: string;
  /** Code that tells whether it is there. */
  probe: string;
}

function declaredNames(): Name[] {
  const program = programOf(sourceOf("export {};"));
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(pathInProgram("all.ts"))!;
  const isPlain = ({ name, flags }: ts.Symbol) =>
    /^[a-zA-Z$][\w$]*$/.test(name) && !(flags & ts.SymbolFlags.Optional);
  const propertiesOf = (type: ts.Type) => checker.getPropertiesOfType(type).filter(isPlain);
  const membersOf = (path: string, type: ts.Type, depth: number): Name[] =>
    propertiesOf(type).flatMap((member): Name[] => {
      const own = { path: `${path}.${member.name}`, probe: `"${member.name}" in ${path}` };
      const inner = checker.getTypeOfSymbol(member);
      if (member.name !== "prototype")
        return [own, ...(depth > 0 ? membersOf(own.path, inner, 0) : [])];
      const holder = SAMPLES[path] ?? own.path;
      return propertiesOf(inner).map(({ name }) => ({
        path: `${own.path}.${name}`,
        probe: `"${name}" in Object(${holder})`,
      }));
    });
  const globals = checker
    .getSymbolsInScope(file, ts.SymbolFlags.Value)
    .filter((symbol) => isPlain(symbol) && symbol.declarations?.length)
    .flatMap((symbol) => {
      const { name, declarations = [] } = symbol;
      const isOfLanguage = declarations.some((each) =>
        /lib\.es/.test(each.getSourceFile().fileName),
      );
      const hasMembers =
        (isOfLanguage || hasGlobal(name) || CANVAS_GLOBALS.includes(name)) &&
        !/^(global|NaN|Infinity|__)/.test(name);
      const depth = ["Intl", "Temporal"].includes(name) ? 1 : 0;
      return [
        { path: name, probe: `typeof ${name} !== "undefined"` },
        ...(hasMembers ? membersOf(name, checker.getTypeOfSymbol(symbol), depth) : []),
      ];
    });
  const modules = checker.getAmbientModules().flatMap((symbol) => {
    const name = symbol.name.slice(1, -1);
    const path = `require("${name}")`;
    // One that the sandbox lacks has a stand-in with every name.
    const own = { path, probe: `${path}.noSuchName === undefined` };
    const exported = symbol.exports?.get(ts.InternalSymbolName.ExportEquals);
    const whole =
      exported && exported.flags & ts.SymbolFlags.Alias
        ? checker.getAliasedSymbol(exported)
        : exported;
    const type = checker.getTypeOfSymbol(whole ?? symbol);
    return [own, ...(Object.hasOwn(MODULES, name) ? membersOf(path, type, 0) : [])];
  });
  return [...globals, ...modules];
}

/** One name to a line, in files that stay below the limit on what is reported. */
function namedAsUnavailable(hasCanvas: boolean): Set<string> {
  const parts = Array.from({ length: Math.ceil(names.length / 20) }, (_, index) =>
    names.slice(index * 20, index * 20 + 20),
  );
  const sources = parts.map((part, index) => ({
    ...sourceOf(`${part.map(({ path }) => `void ${path};`).join("\n")}\nexport {};`),
    name: `part${index}.ts`,
  }));
  const program = programOf(...sources);
  return new Set(
    sources.flatMap((source, index) =>
      unavailableIn(program, [source], hasCanvas).map(({ line }) => parts[index][line - 1].path),
    ),
  );
}

beforeAll(() => {
  // One is what no function has by itself, and the other what each iterator brings along.
  const abstract = ["Function.prototype.prototype", "Iterator.prototype.next"];
  // These are there, and are named all the same, as they give no input.
  const silent = ["process.stdin", 'require("process").stdin'];
  names = declaredNames().filter(({ path }) => ![...abstract, ...silent].includes(path));
});

/** Code that prints, in lines short enough for a log, the numbers of the names that are there and should not be, or the reverse. */
function probing(hasCanvas: boolean): string {
  const unavailable = namedAsUnavailable(hasCanvas);
  const probes = names.map(({ path, probe }) => `${Number(!unavailable.has(path))} ${probe}`);
  return `const probes = \`${probes.join("\n")}\`.split("\\n");
    const isThere = (probe: string) => { try { return eval(probe); } catch { return false; } };
    const wrong = probes.flatMap((probe, index) => (isThere(probe.slice(1)) == probe[0] ? [] : index));
    console.log(("wrong " + wrong.join(" ")).replace(/(.{150}\\S*) /g, "$1\\n"));`;
}

function mismatchesIn({ log = [], message }: CheckResult): string[] {
  const [heading, ...numbers] = log.join(" ").trim().split(" ");
  expect([message, heading]).toEqual(["", "wrong"]);
  return numbers.map((index) => names[Number(index)]?.path ?? index);
}

test("the walk reaches the language, the everyday globals and Node's modules, and few are left out", () => {
  const unavailable = namedAsUnavailable(false);
  const offered = names.map(({ path }) => path).filter((path) => !unavailable.has(path));
  expect(offered.length).toBeGreaterThan(1500);
  expect(offered).toEqual(
    expect.arrayContaining([
      ...["Object.groupBy", "Set.prototype.union", "Intl.Segmenter.prototype.segment", "Temporal"],
      ...["TextEncoder", "URL.prototype.searchParams", "structuredClone", "process.env"],
      ...["console", "util", "assert", "events", "path"].map((name) => `require("${name}")`),
    ]),
  );
  expect([...unavailable]).toEqual(expect.arrayContaining(["fetch", 'require("node:net")']));
});

test("under ordinary tests, each name is there or is named as unavailable", async () => {
  const result = await gradeByTests(`export function walk() { ${probing(false)} }`, {
    "walk.test.ts": 'import { walk } from "./answer"; test("walk", () => { walk(); });',
  });
  expect(mismatchesIn(result.checks[0])).toEqual([]);
});

test("under checks too", async () => {
  const { checks } = await gradeEdit(
    "darts",
    { replace: { "const OUTER = 0;": `${probing(true)}\nconst OUTER = 0;` } },
    { step: "clamping" },
  );
  expect(mismatchesIn(checks[0])).toEqual([]);
});
