// The two lines in which output first differs, with every character visible, and what kind of slip that looks like.
import type { Columns, Dialogue, Feedback } from "../result";
import { firstDifference } from "./compare";
import type { Difference } from "./compare";
import type { Forgiven } from "./settings";

/** Of a long line, so many characters are shown on each side of the difference. */
const AROUND = 36;

const SIGNS: Record<string, string | undefined> = { " ": "·", "\t": "→", "\n": "↵", "\r": "↵" };

interface Side {
  text: string;
  /** Where its line starts, and where the token that differs begins and ends. */
  start: number;
  from: number;
  to: number;
}

function codeOf(character: string): string {
  return (character.codePointAt(0) as number).toString(16).padStart(4, "0");
}

function visible(text: string): string {
  return text.replace(
    /[\p{C}\p{Z}·→↵\u034f\u115f\u1160\u3164\ufe00-\ufe0f]/gu,
    (character) => SIGNS[character] ?? `\\u${codeOf(character)}`,
  );
}

function shown({ text, start: after, from, to }: Side): { line: string; mark: Columns } {
  // Where spacing is forgiven, no line's end has been noted.
  const start = Math.max(after, text.slice(0, from).lastIndexOf("\n") + 1);
  const cut = Math.max(start, from - AROUND);
  const before = (cut > start ? "…" : "") + visible(text.slice(cut, from));
  const marked = visible(text.slice(from, Math.min(to, from + AROUND)));
  const [rest] = /^[^\r\n]*/.exec(text.slice(to, to + AROUND + 1)) as string[];
  const isLineEnd = to === from || /[\r\n]/.test(text[from]);
  const later = isLineEnd ? "" : visible(rest.slice(0, AROUND)) + (rest.length > AROUND ? "…" : "");
  if (before === "" && isLineEnd)
    return { line: to === from ? "(nothing more)" : "(an empty line)", mark: [0, 0] };
  return { line: before + marked + later, mark: [before.length, before.length + marked.length] };
}

/** Where one text has ended and the other begins a new line, the news is in that line. */
function pastLineEnd(longer: Side, ended: Side): [Side, Side] {
  const skipped = /^[ \t\r\n]*[\r\n]/.exec(longer.text.slice(longer.from, longer.from + 1000));
  if (!skipped || ended.to > ended.from) return [longer, ended];
  const from = longer.from + skipped[0].length;
  const [line] = /^[^\r\n]*/.exec(longer.text.slice(from, from + AROUND)) as string[];
  return [
    { text: longer.text, start: from, from, to: from + line.length },
    { ...ended, start: ended.from },
  ];
}

function sidesOf(expected: string, got: string, difference: Difference): [Side, Side] {
  const [one, other] = (["expected", "got"] as const).map((side) => ({
    text: side === "got" ? got : expected,
    start: difference.start[side],
    from: difference[side],
    to: difference.ends[side],
  }));
  const [wanted, printed] = pastLineEnd(one, other);
  return pastLineEnd(printed, wanted).reverse() as [Side, Side];
}

/** The place in the output that the facts mark. */
export function markedPlace(expected: string, got: string, difference: Difference): number {
  const [, { from, to }] = sidesOf(expected, got, difference);
  return to > from ? from : -1;
}

export function differenceFacts(
  expected: string,
  got: string,
  difference: Difference,
): Pick<Feedback, "expected" | "got"> & Pick<Dialogue, "marks"> {
  const [one, other] = sidesOf(expected, got, difference).map(shown);
  return { expected: one.line, got: other.line, marks: { expected: one.mark, got: other.mark } };
}

/** Only what is certain: that the rest of the output is right but for one kind of thing. */
export function slipIn(
  expected: string,
  got: string,
  difference: Difference,
  forgiven: Forgiven = {},
): string | undefined {
  const isOnly = (more: Forgiven): boolean =>
    !firstDifference(expected, got, { ...forgiven, ...more });
  const [wanted, printed] = sidesOf(expected, got, difference).map(({ text, from, to }) =>
    text.slice(from, to),
  );
  const pair = wanted + printed;
  if (wanted.length === 1 && /^\P{L}{2}$/u.test(pair) && /[^\0-\x7f]/.test(pair))
    return `These two characters may look alike, but the expected one is U+${codeOf(wanted).toUpperCase()} and yours is U+${codeOf(printed).toUpperCase()}.`;
  if (isOnly({ case: true })) return "Only capital and small letters differ.";
  if (isOnly({ spacing: true }))
    return /[\r\n]/.test(pair)
      ? "Only the spacing differs. console.log ends its line; a question, and process.stdout.write, do not."
      : "Only the spacing differs. Each · is a space.";
  if (isOnly({ numbers: forgiven.numbers ?? 0 }))
    return "The numbers have the right values, but are written in another way. toFixed gives a number of decimals.";
  return undefined;
}
