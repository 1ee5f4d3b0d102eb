import MarkdownIt from "markdown-it";

export interface MarkdownOptions {
  /** Only for what an instructor wrote. Otherwise any HTML in it is shown as text. */
  isTrusted: boolean;
  /** Where a link or a picture leads, or undefined for nowhere. */
  resolve(target: string, isPicture: boolean): string | undefined;
}

type Token = ReturnType<MarkdownIt["parse"]>[number];

function parsed(
  text: string,
  { isTrusted, resolve }: MarkdownOptions,
): { tokens: Token[]; render(tokens: Token[]): string } {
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
  return {
    tokens,
    render: (some) => markdown.renderer.render(some, markdown.options, {}),
  };
}

export function markdownHtml(text: string, options: MarkdownOptions): string {
  const { tokens, render } = parsed(text, options);
  return render(tokens);
}

/** Each paragraph, heading, list or other outermost block by itself, with the line on which it begins. */
export function markdownPassages(
  text: string,
  options: MarkdownOptions,
): { line: number; markup: string }[] {
  const { tokens, render } = parsed(text, options);
  const starts = [...tokens.keys()].filter(
    (at) => tokens[at].level === 0 && tokens[at].nesting >= 0,
  );
  return starts.map((start, index) => ({
    line: (tokens[start].map?.[0] ?? 0) + 1,
    markup: render(tokens.slice(start, starts.at(index + 1))),
  }));
}
