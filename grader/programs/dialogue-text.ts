// A failed run as plain text, for the terminal, for jest and for Gradescope.
import { widthOf } from "../base/width";
import type { Feedback, ScreenLine } from "../result";

export const TYPED_LEGEND = "is what was typed";

function lineText({ parts, isMarked }: ScreenLine): string {
  const texts = parts.map(({ kind, text }) => (kind === "typed" ? `‹${text}›` : text));
  return `${isMarked ? ">" : "|"} ${texts.join("")}`;
}

export function hasTyping(screen: ScreenLine[]): boolean {
  return screen.some(({ parts }) => parts.some(({ kind }) => kind === "typed"));
}

/** Their lines must be kept as they are, since the last points at the one above. */
export function dialogueFacts(feedback: Feedback): [label: string, text: string | undefined][] {
  const { called, expected, got = "", dialogue: { screen = [], marks, files } = {} } = feedback;
  const [from, to] = marks?.got ?? [0, 0];
  const arrows = "^".repeat(Math.max(1, widthOf(got.slice(from, to))));
  const pointer = to > 0 ? `\n${" ".repeat(widthOf(got.slice(0, from)))}${arrows}` : "";
  const legend = hasTyping(screen) ? [`(‹…› ${TYPED_LEGEND})`] : [];
  return [
    ["Ran", called],
    ["Files", files?.join(", ")],
    ["Screen", [...screen.map(lineText), ...legend].join("\n")],
    ["Expected", expected],
    ["Got", marks && got + pointer],
  ];
}
