// Holds what a program printed against what it should have printed.
import type { Forgiven } from "./settings";

/** A number, a word, a line's end, or any other one character. */
interface Token {
  text: string;
  /** Its place in the whole text. */
  at: number;
}

/** A place in each of the two texts. */
export interface Places {
  expected: number;
  got: number;
}

export interface Difference extends Places {
  /** Where the two tokens that differ end. At the end of a text there is none, so it is empty. */
  ends: Places;
  /** Where the later of the two lines' starts is, or what answers to `from`, if that is later still. */
  start: Places;
}

const WORDS = /\r\n?|[\p{L}\p{M}\p{N}]+|[^]/gu;
const WORDS_AND_NUMBERS =
  /\r\n?|(?:(?<![\p{L}\p{N}])-)?(?:\d+(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)(?:e[-+]?\d+)?|[\p{L}\p{M}]+|[^]/gu;
const NUMBER = /^-?\.?\d/;

/** 0.1 + 0.2 is not quite 0.3, and a difference of just the allowed size must pass. */
const ROUNDING = 1e-9;

const isLineEnd = (text: string): boolean => text[0] === "\n" || text[0] === "\r";
const isBlank = (text: string): boolean => text === " " || text === "\t";

/** Without the spaces at the ends of lines, and the blank lines at the end. */
function* tokensOf(text: string, forgiven: Forgiven): Generator<Token, undefined> {
  let end = text.length;
  while (end > 0 && (isBlank(text[end - 1]) || isLineEnd(text[end - 1]))) end--;
  const pattern = forgiven.numbers === undefined ? WORDS : WORDS_AND_NUMBERS;
  let blanks: Token[] = [];
  for (const { 0: word, index: at } of text.slice(0, end).matchAll(pattern)) {
    if (forgiven.spacing && /^\s/.test(word)) continue;
    if (isBlank(word)) {
      blanks.push({ text: word, at });
      continue;
    }
    if (!isLineEnd(word)) yield* blanks;
    if (blanks.length > 0) blanks = [];
    yield { text: isLineEnd(word) ? "\n" : word, at };
  }
}

function areAlike(expected: string, got: string, forgiven: Forgiven): boolean {
  if (expected === got) return true;
  if (forgiven.numbers !== undefined && NUMBER.test(expected) && NUMBER.test(got)) {
    // Beyond this size two whole numbers may differ and be the same to JavaScript.
    const isExact = Math.abs(Number(expected)) <= Number.MAX_SAFE_INTEGER || /[.e]/.test(expected);
    return isExact && Math.abs(Number(expected) - Number(got)) <= forgiven.numbers * (1 + ROUNDING);
  }
  // One system saves "é" as one character, and another as two.
  const plain = (word: string): string => (forgiven.case ? word.toLowerCase() : word).normalize();
  return plain(expected) === plain(got);
}

/**
 * @param breaks places in what was printed where a person sees a new line begin, since they had typed one
 * @returns undefined if they are the same, but for what is forgiven
 */
export function firstDifference(
  expected: string,
  got: string,
  forgiven: Forgiven = {},
  breaks: Set<number> = new Set(),
): Difference | undefined {
  if (expected === got) return undefined;
  const [wanted, printed] = [tokensOf(expected, forgiven), tokensOf(got, forgiven)];
  let [start, after] = [
    { expected: 0, got: 0 },
    { expected: 0, got: 0 },
  ];
  for (;;) {
    const [one, other] = [wanted.next().value, printed.next().value];
    if (!one && !other) return undefined;
    const at = { expected: one?.at ?? after.expected, got: other?.at ?? after.got };
    const isSame = one && other && areAlike(one.text, other.text, forgiven);
    after = {
      expected: at.expected + (one?.text.length ?? 0),
      got: at.got + (other?.text.length ?? 0),
    };
    // Where the question's last space is what differs, the question must be seen.
    if (breaks.has(at.got) && (isSame || /^\S/.test(one?.text ?? ""))) start = at;
    if (!isSame) return { ...at, ends: after, start };
    if (one.text === "\n") start = after;
  }
}
