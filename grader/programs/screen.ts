// What a person would have seen of a run: its output, with each typed line where it was typed.
import { counted, printable, shortened } from "../base/words";
import type { ScreenLine } from "../result";
import type { Piece } from "./session";

const MAX_LINE_LENGTH = 200;
/** How many lines of a long screen are kept: at its start, before the marked one, and after it. */
const KEPT = { first: 3, before: 9, after: 3 };

const noteLine = (text: string): ScreenLine => ({ parts: [{ kind: "note", text }] });

/** @param markAt a place in the output, whose line is to be marked */
export function screenOf(pieces: Piece[], markAt: number = -1): ScreenLine[] {
  const lines: ScreenLine[] = [];
  let open: ScreenLine | undefined;
  for (const { kind, text, at } of pieces) {
    const parts = kind === "ended" ? ["(no more input)\n"] : text.match(/[^\n]*\n|[^\n]+/g);
    let start = at;
    for (const part of parts ?? []) {
      if (!open) lines.push((open = { parts: [] }));
      const last = open.parts.at(-1);
      const own = kind === "ended" ? "note" : kind;
      const bare = part.replace(/\r?\n$/, "");
      if (last?.kind === own) last.text += bare;
      else if (bare !== "" || kind === "typed") open.parts.push({ kind: own, text: bare });
      if (kind === "printed" && start <= markAt && markAt < start + part.length)
        open.isMarked = true;
      start += part.length;
      if (part.endsWith("\n") || kind === "typed") open = undefined;
    }
  }
  return lines;
}

/** As text that is safe to show. */
export function tidyLine(line: ScreenLine, length: number = MAX_LINE_LENGTH): ScreenLine {
  const parts = line.parts
    .slice(0, 10)
    .map(({ kind, text }) => ({ kind, text: printable(shortened(text, length)) }));
  return { ...line, parts };
}

/** The start of a screen, and the part around its marked line, or else its end. */
export function abridged(lines: ScreenLine[]): ScreenLine[] {
  const marked = lines.findIndex(({ isMarked }) => isMarked);
  const centre = marked < 0 ? lines.length - 1 : marked;
  const gap = (from: number, to: number): ScreenLine[] =>
    to - from > 1 ? [noteLine(`(${counted(to - from, "more line")})`)] : lines.slice(from, to);
  const from = Math.max(KEPT.first, centre - KEPT.before);
  const to = Math.max(from, centre + KEPT.after + 1);
  const kept = [
    ...lines.slice(0, KEPT.first),
    ...gap(KEPT.first, from),
    ...lines.slice(from, to),
    ...gap(to, lines.length),
  ];
  return kept.length > 0 ? kept.map((line) => tidyLine(line)) : [noteLine("(nothing)")];
}
