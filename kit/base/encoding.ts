import { guessEncoding } from "./guess-encoding";

export interface DecodedText {
  /** With "\n" ending each line, and no byte-order mark. */
  text: string;
  encoding: string;
  /** How the file differed from plain UTF-8, such as "UTF-16" or "Windows line endings". */
  oddities: string[];
}

/** Loaded on demand: nearly every file is UTF-8. */
function iconv(): typeof import("iconv-lite") {
  return require("iconv-lite") as typeof import("iconv-lite");
}

/** Decodes text as editors and spreadsheets really save it. */
export function decodeText(bytes: Buffer): DecodedText {
  const encoding = guessEncoding(bytes);
  const raw = encoding === "UTF-8" ? bytes.toString("utf8") : iconv().decode(bytes, encoding);
  const oddities = [
    ...(encoding === "UTF-8" ? [] : [`the ${encoding.replace(/[LB]E$/, "")} encoding`]),
    ...(raw.startsWith("\uFEFF") ? ["a byte-order mark"] : []),
    ...(raw.includes("\r") ? [raw.includes("\r\n") ? "Windows line endings" : "old Mac line endings"] : []),
  ];
  // Old DOS tools end a file with Ctrl-Z.
  const text = raw.replace(/^\uFEFF+/, "").replace(/\r*\n|\r/g, "\n").replace(/\x1a$/, "");
  return { text, encoding, oddities };
}
