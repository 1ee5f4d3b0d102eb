// How a text file was saved, so that an edited text can be saved in the same way.
import { decodeAs, encodeAs, encodingOf } from "./encoding";

/** Plain data. */
export interface TextForm {
  encoding: string;
  hasByteOrderMark: boolean;
  lineEnd: string;
  /** In a file with several kinds of line ending: the lines that end in another, by `namedLines`. */
  otherEnds: Record<string, string>;
}

export const PLAIN_FORM: TextForm = {
  encoding: "UTF-8",
  hasByteOrderMark: false,
  lineEnd: "\n",
  otherEnds: {},
};

/** A line's name is its beginning, and how many lines before it began so. An edit elsewhere leaves that as it is. */
function namedLines(text: string): { name: string; line: string; end: string }[] {
  const counts = new Map<string, number>();
  const pieces = text.split(/(\r*\n|\r)/);
  return pieces.flatMap((line, index) => {
    if (index % 2 === 1) return [];
    const beginning = line.slice(0, 80);
    const count = counts.get(beginning) ?? 0;
    counts.set(beginning, count + 1);
    return { name: `${count} ${beginning}`, line, end: pieces[index + 1] ?? "" };
  });
}

export function textFormOf(bytes: Uint8Array): TextForm {
  const found = encodingOf(bytes);
  // With a mark, the encoding's name does not say which byte comes first.
  const isBigEndian = bytes[0] === 0 || bytes[0] === 0xfe;
  const encoding = /^UTF-(16|32)$/.test(found) ? found + (isBigEndian ? "BE" : "LE") : found;
  const mark = encodeAs("\uFEFF", encoding);
  const lines = namedLines(decodeAs(bytes, encoding).replace(/^\uFEFF+/, "")).slice(0, -1);
  const countOf = (kind: string): number => lines.filter(({ end }) => end === kind).length;
  const [lineEnd] = ["\n", "\r\n", "\r"].sort((a, b) => countOf(b) - countOf(a));
  const others = lines.filter(({ end }) => end !== lineEnd);
  return {
    encoding,
    hasByteOrderMark: encoding.startsWith("UTF") && mark.every((byte, at) => byte === bytes[at]),
    lineEnd,
    otherEnds: Object.fromEntries(others.map(({ name, end }) => [name, end])),
  };
}

/** Whether the form's encoding has all the letters of a text. */
export function fitsForm(text: string, { encoding }: TextForm): boolean {
  return decodeAs(encodeAs(text, encoding), encoding) === text;
}

/** @param text as `decodeText` gives it */
export function bytesInForm(text: string, form: TextForm = PLAIN_FORM): Uint8Array {
  const lines = namedLines(text).map(
    ({ name, line, end }) => line + (end && (form.otherEnds[name] ?? form.lineEnd)),
  );
  return encodeAs((form.hasByteOrderMark ? "\uFEFF" : "") + lines.join(""), form.encoding);
}
