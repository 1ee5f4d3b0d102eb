// Reads a tool's configuration without running it. Whatever is worked out as it runs is left out.
import type { AnyNode } from "acorn";
import { parse as parseJson } from "jsonc-parser";
import type { SourceFile } from "../../result";

export type Settings = Record<string, unknown>;

/** Where the object of settings may begin, the likeliest first. */
const STARTS = [
  /(?:export default|module\.exports\s*=)\s*(?:\w+\(\s*)?(?=\{)/,
  /(?:const|let|var) \w*[cC]onfig\w*(?:\s*:[^=]+)?\s*=\s*(?:\w+\(\s*)?(?=\{)/,
  /(?:defineConfig\(.*=>\s*\(|return)\s*(?=\{)/,
];

function valueOf(node: AnyNode | null | undefined): unknown {
  switch (node?.type) {
    case "Literal":
      return node.value;
    case "TemplateLiteral":
      return node.expressions.length === 0 ? node.quasis[0].value.cooked : undefined;
    case "ArrayExpression":
      return node.elements.map(valueOf).filter((item) => item !== undefined);
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties.flatMap((field) => {
          if (field.type !== "Property") return [];
          const { key, value } = field;
          return [[key.type === "Identifier" ? key.name : valueOf(key), valueOf(value)]];
        }),
      );
    // As in path.resolve(__dirname, "src"), where the text is the path.
    case "CallExpression":
    case "NewExpression":
      return node.arguments.map(valueOf).findLast((item) => typeof item === "string");
    default:
      return undefined;
  }
}

function settingsInCode(text: string): unknown {
  const start = STARTS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!start) return undefined;
  const { parseExpressionAt } = require("acorn") as typeof import("acorn");
  const options = { ecmaVersion: "latest", sourceType: "module" } as const;
  try {
    return valueOf(parseExpressionAt(text, start.index + start[0].length, options));
  } catch {
    return undefined;
  }
}

/** As much YAML as a .mocharc has: "key: value", and lists. */
function settingsInYaml(text: string): Settings {
  const entries = [...text.matchAll(/^([\w-]+):(.*(?:\n\s*- .*)*)/gm)];
  const itemsIn = (value: string): string[] =>
    value.replace(/\s#.*/g, "").match(/(?!-\s)(?:\{[^}]*\}|[^\s"',[\]])+/g) ?? [];
  return Object.fromEntries(entries.map(([, key, value]) => [key, itemsIn(value)]));
}

export function asSettings(value: unknown): Settings {
  return typeof value === "object" && value !== null ? (value as Settings) : {};
}

/** A setting that may be one text or several. */
export function asTexts(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

/** The settings in the first of the files whose name fits. */
export function settingsIn(files: SourceFile[], pattern: RegExp): Settings | undefined {
  const file = files.find(({ name }) => pattern.test(name));
  if (!file) return undefined;
  if (/\.ya?ml$/.test(file.name)) return settingsInYaml(file.text);
  return asSettings(/\.jsonc?$/.test(file.name) ? parseJson(file.text) : settingsInCode(file.text));
}
