import { fitsForm } from "bullseye-kit/basics";
import type { TextForm } from "bullseye-kit/basics";
import { SaxesParser } from "saxes";
import { slipIn } from "./xml-slips";
import type { Slip } from "./xml-slips";

export interface XmlElement {
  /** As it is written, and without any prefix. */
  name: string;
  tag: string;
  attributes: Record<string, string>;
  line: number;
  text: string;
  children: XmlElement[];
  /** Where it is in the source: its start, that of its content, the end of its content, and its end. */
  span: [number, number, number, number];
}

const MAX_DEPTH = 50;

/** Blank lines before the declaration are a slip of the editor's. They move behind it, so that line numbers hold. */
export function tidied(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/^(\s+)(<\?xml[^]*?\?>)/, "$2$1");
}

/** Saxes expands no entity that a document defines, and fetches nothing. After a first error the rest are its echoes. */
export function parseXml(written: string): { root: XmlElement } | Slip {
  const source = tidied(written);
  const parser = new SaxesParser();
  const top = { children: [] as XmlElement[], text: "" };
  const open: XmlElement[] = [];
  let closed: XmlElement | undefined;
  const tagStart = (): number => source.lastIndexOf("<", parser.position - 1);
  const addText = (text: string): void => void ((open.at(-1) ?? top).text += text);
  parser.on("opentag", ({ name, attributes }) => {
    const { line, position } = parser;
    const span: XmlElement["span"] = [tagStart(), position, position, position];
    const element = {
      name,
      tag: name.replace(/^.*:/, ""),
      attributes,
      line,
      text: "",
      children: [],
      span,
    };
    (open.at(-1) ?? top).children.push(element);
    if (open.push(element) > MAX_DEPTH)
      parser.fail(`elements are nested more than ${MAX_DEPTH} deep.`);
  });
  parser.on("closetag", ({ isSelfClosing }) => {
    closed = open.pop();
    if (!isSelfClosing) closed?.span.splice(2, 2, tagStart(), parser.position);
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(source).close();
    return { root: top.children[0] };
  } catch (error) {
    const message = (error as Error).message.replace(/^\d+:\d+: /, "");
    const wasOpen = closed && message.startsWith("unexpected close tag") ? [...open, closed] : open;
    return slipIn(source, { line: parser.line, position: parser.position, message }, wasOpen);
  }
}

export function escapedText(text: string): string {
  return text
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, "")
    .replace(/[&<>\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The same document, fit to be saved in its file's encoding. Without a form that is UTF-8. */
export function fittedTo(form: TextForm | undefined, xml: string): string {
  const BEYOND_ASCII = /[^\0-\x7f]/gu;
  if (form && form.encoding !== "UTF-8")
    return xml.replace(BEYOND_ASCII, (sign) =>
      fitsForm(sign, form) ? sign : `&#${sign.codePointAt(0)};`,
    );
  // Plain ASCII is right under any declaration.
  return BEYOND_ASCII.test(xml)
    ? xml.replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, "$1UTF-8")
    : xml;
}
