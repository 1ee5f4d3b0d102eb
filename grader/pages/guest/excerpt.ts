// A part of a page as indented HTML, short enough for a report.
const MAX_LINES = 16;
const MAX_TEXT = 100;
const LINE_LENGTH = 90;
const [ELEMENT, TEXT] = [1, 3];
const EMPTY = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

function short(text: string): string {
  const plain = text.replace(/\s+/g, " ");
  return plain.length > MAX_TEXT ? `${plain.slice(0, MAX_TEXT)}...` : plain;
}

/** What has been typed or ticked is no attribute, and is shown as one. */
function attributesOf(element: Element): Map<string, string> {
  const all = new Map([...element.attributes].map(({ name, value }) => [name, value]));
  const { value, checked, type } = element as HTMLInputElement;
  if (!/^(input|textarea|select)$/.test(element.localName)) return all;
  if (!/^(checkbox|radio)$/.test(type))
    return value || all.has("value") ? all.set("value", value) : all;
  if (checked) all.set("checked", "");
  else all.delete("checked");
  return all;
}

function tagsOf(element: Element): [open: string, close: string] {
  const attributes = [...attributesOf(element)].map(([name, value]) =>
    value === "" && name !== "value" ? ` ${name}` : ` ${name}="${short(value)}"`,
  );
  const name = element.localName;
  return [`<${name}${attributes.join("")}>`, EMPTY.test(name) ? "" : `</${name}>`];
}

function* linesOf(node: Node, indent: string): Generator<string, void, void> {
  const text = (): string => short(node.textContent ?? "").trim();
  if (node.nodeType === TEXT && text() !== "") yield indent + text();
  if (node.nodeType !== ELEMENT) {
    for (const child of node.childNodes) yield* linesOf(child, indent);
    return;
  }
  const element = node as Element;
  const [open, close] = tagsOf(element);
  const isCode = /^(script|style)$/.test(element.localName);
  const line = open + (isCode && text() !== "" ? "..." : text()) + close;
  if (!element.firstElementChild && (line.length <= LINE_LENGTH || text() === ""))
    return yield indent + line;
  yield indent + open;
  for (const child of node.childNodes) yield* linesOf(child, `${indent}  `);
  yield indent + close;
}

export function excerptOf(node: Node): string {
  const lines: string[] = [];
  for (const line of linesOf(node, "")) {
    if (lines.length === MAX_LINES) return [...lines, "..."].join("\n");
    lines.push(line);
  }
  return lines.join("\n");
}

/** For the values of an assertion. */
export function inOneLine(node: Node): string {
  if (node.nodeType !== ELEMENT) return node.nodeName;
  return tagsOf(node as Element).join(short(node.textContent ?? "").trim());
}
