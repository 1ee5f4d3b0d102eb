// The one place where bytes become text. It runs in browsers too.
export interface DecodedText {
  /** With "\n" ending each line, and no byte-order mark. */
  text: string;
  encoding: string;
  /** Whether the encoding is one of those from before Unicode, which no detector can be sure of. */
  isGuess: boolean;
  /** How the file differed from plain UTF-8, such as "the UTF-16 encoding" or "Windows line endings". */
  oddities: string[];
}

const UNICODE = ["UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"];

/** What Windows saves files in. With Windows-1251 or Big5 here, a short French or Spanish text would be taken for those. */
const FILE_ENCODINGS = ["Windows-1252", "CP932", "GB18030", "CP949"];

/** Where the detector's name for an encoding is not the one that people know. */
const USUAL_NAMES: Record<string, string> = {
  "utf-8": "UTF-8",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  "CP932": "Shift-JIS",
  "CP949": "EUC-KR",
};

/** Loaded on demand, as they take a tenth of a second and nearly every file is UTF-8. */
const detector = (): typeof import("jschardet") =>
  require("jschardet") as typeof import("jschardet");
const iconv = (): typeof import("iconv-lite") =>
  require("iconv-lite") as typeof import("iconv-lite");

/** @param legacy the encodings from before Unicode that it may be */
export function encodingOf(bytes: Uint8Array, legacy: string[] = FILE_ENCODINGS): string {
  if (!/[\0\uFFFD]/.test(new TextDecoder().decode(bytes))) return "UTF-8";
  const { encoding } = detector().detect(bytes, { detectEncodings: [...UNICODE, ...legacy] });
  return encoding === null ? "UTF-8" : (USUAL_NAMES[encoding] ?? encoding);
}

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return encoding === "UTF-8"
    ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)
    : iconv().decode(bytes, encoding);
}

export function encodeAs(text: string, encoding: string): Uint8Array {
  return encoding === "UTF-8" ? new TextEncoder().encode(text) : iconv().encode(text, encoding);
}

/** Decodes text as editors and spreadsheets really save it. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const encoding = encodingOf(bytes);
  const raw = decodeAs(bytes, encoding);
  const oddities = [
    ...(encoding === "UTF-8" ? [] : [`the ${encoding} encoding`]),
    ...(raw.startsWith("\uFEFF") ? ["a byte-order mark"] : []),
    ...(raw.includes("\r")
      ? [raw.includes("\r\n") ? "Windows line endings" : "old Mac line endings"]
      : []),
  ];
  // Old DOS tools end a file with Ctrl-Z.
  const text = raw
    .replace(/^\uFEFF+/, "")
    .replace(/\r*\n|\r/g, "\n")
    .replace(/\x1a$/, "");
  return { text, encoding, oddities, isGuess: !UNICODE.includes(encoding) };
}

export function doubtText(name: string, encoding: string): string {
  return `${name} is not UTF-8, and was read as ${encoding}, which is a guess. If any letter is wrong, save it as UTF-8.`;
}

/** What to tell whoever relies on a file whose encoding was guessed. */
export function doubtAbout(name: string, { encoding, isGuess }: DecodedText): string[] {
  return isGuess ? [doubtText(name, encoding)] : [];
}
