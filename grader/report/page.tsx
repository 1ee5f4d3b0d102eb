// Components as text, for files and notebook outputs that hold no live Preact.
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { kitFile, readText } from "../base/files";
import { printable } from "../base/words";

export interface PageOptions {
  title: string;
  /** Rules beyond those of report.css. */
  css?: string;
  /** Whether to leave report.css out. */
  isPlain?: boolean;
  /** What its content security policy allows, beside inline styles. */
  allows?: string;
  head?: ComponentChildren;
  /** Code that runs at the end of the body. */
  scripts?: string[];
}

let reportRules: string | undefined;

export function reportCss(): string {
  return (reportRules ??= readText(kitFile("grader/report/report.css")));
}

/** Control characters are spelled out, so that nobody's text can hide or reorder what stands beside it. */
export function markupOf(content: ComponentChildren): string {
  return printable(renderToString(<>{content}</>));
}

/** The code cannot end its element early. */
export function scriptTag(code: string): string {
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}

/** A whole page that loads nothing from anywhere else. */
export function page(options: PageOptions, body?: ComponentChildren): string {
  const { title, css = "", isPlain, allows = "img-src data:", head, scripts = [] } = options;
  const policy = `default-src 'none'; style-src 'unsafe-inline'; ${allows}`;
  const about = (
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta http-equiv="Content-Security-Policy" content={policy} />
      <title>{title}</title>
      {head}
    </>
  );
  return `<!doctype html>
<html lang="en">
${markupOf(about)}
<style>${isPlain ? "" : reportCss()}${css}</style>
${isPlain ? "<body>" : '<body class="bullseye">'}${markupOf(body)}
${scripts.map(scriptTag).join("\n")}</body>
</html>
`;
}
