import {
  findNodeAtLocation,
  getNodePath,
  getNodeValue,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type { Node, ParseError } from "jsonc-parser";
import * as v from "valibot";
import { host } from "../host";
import { InputError } from "./errors";
import { readText } from "./files";
import { asCode, listed, shortened } from "./words";

export function numberFrom(low: number, high: number): v.GenericSchema<number> {
  const allowed = `a number from ${low} to ${high}`;
  return v.pipe(v.number(allowed), v.minValue(low, allowed), v.maxValue(high, allowed));
}

export const text: v.GenericSchema<string> = v.string("some text in double quotes");

/** An object with exactly these fields, so that a misspelt one is refused rather than ignored. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, `an object with ${listed(Object.keys(entries))}`);
}

function repeatedField(node: Node): Node | undefined {
  const children = node.children ?? [];
  const keys =
    node.type === "object" ? children.map((field) => field.children?.[0].value as unknown) : [];
  const repeat = keys.findIndex((key, index) => keys.indexOf(key) < index);
  return repeat >= 0 ? children[repeat].children?.[1] : children.map(repeatedField).find(Boolean);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? "the file";
  if (issue.type === "strict_object" && issue.path?.at(-1)?.origin === "key") {
    return `${field} ${issue.expected === "never" ? "is not a known field" : "is missing"}; this must be ${issue.message}`;
  }
  return `${field} is ${shortened(asCode(issue.input), 40)}, but must be ${issue.message}`;
}

function refuse(file: string, line: number | undefined, why: string): never {
  const name = host().files.nameOf(file);
  throw new InputError(`${name}${line === undefined ? "" : `, line ${line}`}: ${why}.`);
}

/** Checks data from a file against its schema. An error names the field and what is allowed. */
export function checkedSettings<Settings>(
  file: string,
  data: unknown,
  schema: v.GenericSchema<unknown, Settings>,
  lineOf?: (path: (string | number)[]) => number | undefined,
): Settings {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  // A misspelt field is both unknown and missing, and "unknown" points at the right line.
  const issue = parsed.issues.find(({ expected }) => expected === "never") ?? parsed.issues[0];
  return refuse(
    file,
    lineOf?.((issue.path ?? []).map(({ key }) => key as string | number)),
    describe(issue),
  );
}

function lineAt(source: string, place?: { offset: number }): number | undefined {
  return place && source.slice(0, place.offset).split("\n").length;
}

function treeOf(file: string, source: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(source, errors, { allowTrailingComma: true });
  if (errors.length > 0 || !tree) {
    const cause = /[“”‘’]/.test(source[errors[0].offset] ?? "")
      ? "it has curly quotes where straight ones belong"
      : printParseErrorCode(errors[0].error)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
    return refuse(file, lineAt(source, errors[0]), `this is not valid JSON (${cause})`);
  }
  const repeat = repeatedField(tree);
  if (!repeat) return tree;
  const why = `${getNodePath(repeat).join(".")} is given twice; keep one`;
  return refuse(file, lineAt(source, repeat), why);
}

/** A class reads the same few files for every hand-in. */
const trees = new Map<string, { source: string; tree: Node }>();

/** Reads JSON that a person edits: comments and trailing commas are fine, and errors name the line. */
export function readSettings<Settings>(
  file: string,
  schema: v.GenericSchema<unknown, Settings>,
): Settings {
  // Text pasted from a page or a word processor brings no-break spaces along.
  const source = readText(file).replace(/\u00a0/g, " ");
  const known = trees.get(file);
  const tree = known?.source === source ? known.tree : treeOf(file, source);
  trees.set(file, { source, tree });
  return checkedSettings(file, getNodeValue(tree), schema, (path) =>
    lineAt(source, findNodeAtLocation(tree, path)),
  );
}
