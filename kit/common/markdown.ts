import MarkdownIt from "markdown-it";
import { Html } from "../../grader/base/html";

export interface MarkdownOptions {
  /** Only for what an instructor wrote. Otherwise any HTML in it is shown as text. */
  isTrusted: boolean;
  /** Where a link or a picture leads, or undefined for nowhere. */
  resolve(target: string, isPicture: boolean): string | undefined;
}

export function markdownHtml(text: string, { isTrusted, resolve }: MarkdownOptions): Html {
  const markdown = new MarkdownIt({ html: isTrusted });
  const tokens = markdown.parse(text, {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const attribute = { link_open: "href", image: "src" }[token.type];
    if (!attribute) continue;
    const target = resolve(token.attrGet(attribute) ?? "", attribute === "src");
    token.attrs = (token.attrs ?? []).filter(([name]) => name !== attribute);
    if (target) token.attrSet(attribute, target);
    if (attribute === "href" && target?.includes("://")) token.attrPush(["target", "_blank"]);
  }
  return new Html(markdown.renderer.render(tokens, markdown.options, {}));
}
