import { SaxesParser } from "saxes";

export interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
  line: number;
  text: string;
  children: XmlElement[];
}

const MAX_DEPTH = 50;

/** Saxes expands no entity that a document defines, and fetches nothing. After a first error the rest are its echoes. */
export function parseXml(source: string): { root: XmlElement } | { line: number; message: string } {
  const parser = new SaxesParser();
  const open: XmlElement[] = [{ tag: "", attributes: {}, line: 1, text: "", children: [] }];
  const addText = (text: string): void => void (open[open.length - 1].text += text);
  parser.on("opentag", ({ name, attributes }) => {
    const element = {
      tag: name.replace(/^.*:/, ""),
      attributes,
      line: parser.line,
      text: "",
      children: [],
    };
    open[open.length - 1].children.push(element);
    if (open.push(element) > MAX_DEPTH)
      parser.fail(`elements are nested more than ${MAX_DEPTH} deep.`);
  });
  parser.on("closetag", () => void open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    // Blank lines before the declaration are a slip of the editor's. They move behind it, so that line numbers hold.
    parser.write(source.replace(/^\uFEFF/, "").replace(/^(\s+)(<\?xml[^]*?\?>)/, "$2$1")).close();
    return { root: open[0].children[0] };
  } catch (error) {
    return {
      line: parser.line,
      message: `This is not well-formed XML: ${(error as Error).message.replace(/^\d+:\d+: /, "")}`,
    };
  }
}

export function escapedText(text: string): string {
  return text
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, "")
    .replace(/[&<>\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
