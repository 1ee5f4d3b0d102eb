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
const EAST_ASIAN = ["CP932", "GB18030", "CP949", "Big5"];

/** What Windows saves files in, and names the entries of a zip in. The first of each is the likeliest. */
export const FILE_ENCODINGS = ["Windows-1252", "Windows-1251", ...EAST_ASIAN];
export const ZIP_NAME_ENCODINGS = ["CP437", "CP850", "CP866", ...EAST_ASIAN];

/** A few accents are too little to go by, so another encoding must be this many times as likely as the first. */
const CLEAR_LEAD = 1.5;

const EVERYDAY_NAMES: Record<string, string> = { CP932: "Shift-JIS", CP949: "EUC-KR" };

/** Loaded on demand, as they take a tenth of a second and nearly every file is UTF-8. */
const detector = (): typeof import("jschardet") =>
  require("jschardet") as typeof import("jschardet");
const iconv = (): typeof import("iconv-lite") =>
  require("iconv-lite") as typeof import("iconv-lite");

export function encodingOf(bytes: Uint8Array, legacy: string[]): string {
  const asUtf8 = new TextDecoder().decode(bytes);
  if (!/[\0\uFFFD]/.test(asUtf8)) return "UTF-8";
  const others = asUtf8.includes("\uFFFD") ? legacy : [];
  const ranked = detector().detectAll(bytes, {
    detectEncodings: [...UNICODE, ...others],
    minimumThreshold: 0,
  });
  const likeliest = ranked.find(
    ({ encoding }) => encoding?.toLowerCase() === legacy[0].toLowerCase(),
  );
  const chosen =
    likeliest && likeliest.confidence * CLEAR_LEAD > ranked[0].confidence ? likeliest : ranked[0];
  const name = chosen?.encoding?.replace(
    /^(utf-.*?)(?:-sig|-(.e))?$/i,
    (_name, family: string, order: string = "") => (family + order).toUpperCase(),
  );
  return name ?? others.at(0) ?? "UTF-8";
}

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return encoding === "UTF-8"
    ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)
    : iconv().decode(bytes, encoding);
}

export function encodeAs(text: string, encoding: string): Uint8Array {
  return encoding === "UTF-8" ? new TextEncoder().encode(text) : iconv().encode(text, encoding);
}

export function everydayName(encoding: string): string {
  return EVERYDAY_NAMES[encoding] ?? encoding.replace(/[LB]E$/, "");
}

/** Decodes text as editors and spreadsheets really save it. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const found = encodingOf(bytes, FILE_ENCODINGS);
  const raw = decodeAs(bytes, found);
  const encoding = everydayName(found);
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
  return { text, encoding, oddities, isGuess: !UNICODE.includes(found) };
}

export function doubtText(name: string, encoding: string): string {
  return `${name} is not UTF-8, and was read as ${encoding}, which is a guess. If any letter is wrong, save it as UTF-8.`;
}

/** What to tell whoever relies on a file whose encoding was guessed. */
export function doubtAbout(name: string, { encoding, isGuess }: DecodedText): string[] {
  return isGuess ? [doubtText(name, encoding)] : [];
}
