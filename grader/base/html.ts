import { printable } from "./words";

/** Markup that is safe to put in a page as it is. */
export class Html {
  public constructor(public readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join("");
  return content === false || content === null || content === undefined
    ? ""
    : printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template whose values are text, unless they are Html themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(
    parts.reduce((markup, part, index) => markup + toMarkup(values[index - 1]) + part),
  );
}

/** A script element. Its code cannot end the element early. */
export function script(code: string): Html {
  return new Html(`<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`);
}

/** A whole page that loads nothing from anywhere else. */
export function page(title: string, css: string, body: Html, policy: string = ""): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; ${policy || "img-src data:"}">
<title>${title}</title>
<style>${new Html(css)}</style>
${body}
</html>
`.markup;
}
