// Which file of a project an import means.
import path from "path-browserify";
import type { SourceFile } from "../../result";
import { isJavaScript } from "./file-kinds";

/** A pattern for imports, and the path in the project to which it leads, with "$1" for what it matched. */
export type Alias = [pattern: string, replacement: string];

const [OF_TS, OF_JS] = [
  [".ts", ".mts", ".cts"],
  [".js", ".mjs", ".cjs"],
];

const IMPORT =
  /\b(?:(?:import|export)\b[\w\s{},*$]*\bfrom|import|require(?:Actual)?\s*\(|import(?:Actual)?\s*\(|(?:doM|m)ock\s*\()\s*(["'`])([^"'`$\n]+)\1/g;

/** What a text seems to import, found without the compiler. */
export function importsIn(text: string): string[] {
  return [...text.replace(/^\s*\/\/.*/gm, "").matchAll(IMPORT)].map(([, , specifier]) => specifier);
}

/** Whether it works out what to import as it runs. */
export function hasComputedImport(text: string): boolean {
  return /(?<![.\w])(require|import)\(\s*(?!(["'`])[^"'`$\n]+\2\s*[,)])\S/.test(text);
}

/** The place in the project to which an import points. Undefined for a package, or one of Node's modules. */
export function placeOfImport(
  from: string,
  specifier: string,
  aliases: Alias[] = [],
): string | undefined {
  if (/^\.\.?(\/|$)/.test(specifier)) return path.join(path.dirname(from), specifier);
  for (const [pattern, replacement] of aliases) {
    const found = new RegExp(pattern).exec(specifier);
    if (found) return path.join(replacement.replace(/\$(\d)/g, (_, group) => found[+group] ?? ""));
  }
  return undefined;
}

/** The files that a place may mean, the likeliest first. For TypeScript, "./sum.js" means sum.ts. */
export function filesMeantBy(place: string, from: string): string[] {
  const endings = [...(isJavaScript(from) ? [...OF_JS, ...OF_TS] : [...OF_TS, ...OF_JS]), ".json"];
  const asTypeScript = place.replace(/\.([cm]?)js$/, ".$1ts");
  const exact = isJavaScript(from) ? [place, asTypeScript] : [asTypeScript, place];
  return [
    ...exact,
    ...endings.map((ending) => place + ending),
    ...endings.map((ending) => path.join(place, `index${ending}`)),
  ];
}

/** Those among the names that a file imports. */
export function filesImportedBy(
  { name, text }: SourceFile,
  names: string[],
  aliases: Alias[],
): string[] {
  return importsIn(text).flatMap((specifier) => {
    const place = placeOfImport(name, specifier, aliases);
    return (place && filesMeantBy(place, name).find((each) => names.includes(each))) || [];
  });
}

/** "lodash/fp" and "@scope/name/part" belong to "lodash" and "@scope/name". */
export function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
