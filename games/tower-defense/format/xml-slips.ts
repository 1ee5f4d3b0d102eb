// A parser stops where it can go no further, which may be far below the slip. This finds the slip.
import { shortened } from "bullseye-kit/basics";

export interface Slip {
  line: number;
  message: string;
}

interface OpenTag {
  name: string;
  line: number;
  text: string;
  children: unknown[];
}

/** What may hold any sign, and then each kind of slip. */
const SIGNS =
  /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>|(?<comment><!--)|(?<ampersand>&(?!#?\w+;))|(?<less><(?![\p{L}_/!?]))|(?<tag><\/?\p{L}[\w:.-]*)(?=[^<>]*<)/gu;

function strayIn(source: string, before: number): Slip | undefined {
  const stray = [...source.matchAll(SIGNS)].find(({ groups = {} }) =>
    Object.values(groups).some(Boolean),
  );
  if (!stray || stray.index > before) return undefined;
  const { comment, ampersand, less, tag } = stray.groups ?? {};
  const message =
    (comment && "This comment is never closed. End it with -->.") ||
    (ampersand && "XML does not allow a bare &. Write &amp; in its place.") ||
    (less && "XML does not allow a bare <. Write &lt; in its place.") ||
    `${shortened(tag, 60)} lacks the > that ends a tag.`;
  return { line: source.slice(0, stray.index).split("\n").length, message };
}

/** @param closing the name in the closing tag that does not fit, unless the file just ends */
function unclosedAmong(open: OpenTag[], line: number, closing?: string): Slip {
  const repeated = open.findIndex(({ name }, index) => open[index + 1]?.name === name);
  // An element that holds a value holds no others, so it was meant to end before the next began.
  const valued = open.find(
    ({ text }, index) => text.trim() !== "" && index < open.length - 1 && index > 0,
  );
  const inner = open[open.length - 1];
  if (repeated >= 0 && open[repeated].line === open[repeated + 1].line) {
    const { name, line: itsLine } = open[repeated];
    return {
      line: itsLine,
      message: `<${name}> is opened twice here. The second should be </${name}>, with a slash.`,
    };
  }
  if (repeated < 0 && !valued && closing && open.every(({ name }) => name !== closing)) {
    const advice =
      inner.children.length === 0
        ? `Write </${inner.name}>`
        : `Its <${closing}> is missing, or this should be </${inner.name}>`;
    return {
      line,
      message: `</${closing}> does not close <${inner.name}>, from line ${inner.line}. ${advice}.`,
    };
  }
  const { name, line: itsLine } = valued ?? open[repeated] ?? inner;
  return { line: itsLine, message: `<${name}> is never closed. It needs a </${name}>.` };
}

/** @param open the elements that were open when the parser stopped, the outermost first */
export function slipIn(source: string, stop: Slip & { position: number }, open: OpenTag[]): Slip {
  const { line, position, message } = stop;
  const stray = strayIn(source, position || source.length);
  if (stray) return stray;
  if (message.startsWith("unclosed tag")) return unclosedAmong(open, line);
  if (message.startsWith("unexpected close tag") && open.length > 0)
    return unclosedAmong(
      open,
      line,
      source.slice(source.lastIndexOf("</", position - 1) + 2, position - 1).trim(),
    );
  return { line, message: `This is not well-formed XML: ${message}` };
}
