import { isUtf8 } from "node:buffer";

export interface DecodedText {
  /** With "\n" ending each line, and no byte-order mark. */
  text: string;
  encoding: string;
  /** How the file differed from plain UTF-8, such as "UTF-16" or "Windows line endings". */
  oddities: string[];
}

function guessEncoding(bytes: Buffer): string {
  const mark = bytes.subarray(0, 4).toString("hex");
  if (mark === "fffe0000") return "UTF-32LE";
  if (mark === "0000feff") return "UTF-32BE";
  if (mark.startsWith("fffe")) return "UTF-16LE";
  if (mark.startsWith("feff")) return "UTF-16BE";
  // Without a mark, UTF-16 shows as a zero beside each Latin letter.
  const start = bytes.subarray(0, 2000);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 8 && zerosAt(0) < zerosAt(1) / 4) return "UTF-16LE";
  if (zerosAt(0) > start.length / 8 && zerosAt(1) < zerosAt(0) / 4) return "UTF-16BE";
  return isUtf8(bytes) ? "UTF-8" : "Windows-1252";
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
