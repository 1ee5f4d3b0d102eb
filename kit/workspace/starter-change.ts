// Tells a beginner how a starter changed. It reads as well in a plain editor as it does as Markdown.
import { DIFF_DELETE, DIFF_EQUAL, DIFF_INSERT, diffLinesRaw } from "jest-diff";

/** Unchanged lines shown on each side, to find the place by. */
const CONTEXT = 2;
const LABELS: Record<number, string> = { [DIFF_DELETE]: "was", [DIFF_INSERT]: "now" };

function changedLines(before: string, after: string): string[] {
  const lines = diffLinesRaw(before.trimEnd().split(/\r?\n/), after.trimEnd().split(/\r?\n/));
  const isShown = (index: number): boolean =>
    lines
      .slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
      .some((line) => line[0] !== DIFF_EQUAL);
  return lines.flatMap((line, index) => {
    if (isShown(index)) return [`${LABELS[line[0]] ?? "   "} | ${line[1]}`.trimEnd()];
    return index > 0 && isShown(index - 1) ? ["    | ..."] : [];
  });
}

/** @param texts the starter before and after; none for a file that is not text */
export function starterChange(name: string, [before, after]: (string | undefined)[]): string {
  const lines = before === undefined || after === undefined ? [] : changedLines(before, after);
  const howTo = [
    'Make the same change in your own file: lines marked "was" are gone from the starter, and lines marked "now" are new.',
    lines.map((line) => `    ${line}`).join("\n"),
  ];
  const paragraphs = [
    `## The starter of ${name} has changed`,
    "You have worked on this file, so it was left exactly as you wrote it.",
    ...(lines.length > 0 ? howTo : []),
    'To begin again from the new starter, press "Restore a file" in the Course panel. Your version is then kept beside it.',
  ];
  return `${paragraphs.join("\n\n")}\n\n`;
}
