// A page runs its scripts from their text, and not as modules. So each is instrumented ahead, and known by that text.
import { isJavaScript } from "../../course/project/file-kinds";
import { isHtml } from "../../pages/asks";
import type { SourceFile } from "../../result";
import type { Site } from "../protocol";
import { instrumented } from "./instrument";

const INLINE_SCRIPT = /(<script\b[^<>]*>\s*)(\S[^]*?)\s*<\/script/gi;

function scriptsIn({ name, text }: SourceFile): { at: number; code: string }[] {
  if (isJavaScript(name)) return [{ at: text.search(/\S|$/), code: text.trim() }];
  const found = isHtml(name) ? [...text.matchAll(INLINE_SCRIPT)] : [];
  return found.flatMap(({ 1: tag, 2: code, index }) =>
    code.startsWith("</") ? [] : { at: index + tag.length, code },
  );
}

/** @returns each script's text, without the space around it, and that text instrumented */
export function pageScripts(files: SourceFile[], sites: Site[]): [plain: string, traced: string][] {
  return files.flatMap((file) =>
    scriptsIn(file).map(({ at, code }): [string, string] => {
      const [first, above] = [sites.length, file.text.slice(0, at).replace(/[^\n]/g, "")];
      const traced = instrumented(`${file.name}.js`, above + code, sites);
      for (const site of sites.slice(first)) site.file = file.name;
      return [code, traced.slice(above.length)];
    }),
  );
}
