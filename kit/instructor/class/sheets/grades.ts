import { oneLine, printable } from "../../../../grader/base/words";
import { pointsOfRemarks } from "../../../grades/hand-score";
import type { Row } from "../row";
import { sheetForExcel } from "../../../lms/csv";

/** @param isAnythingMarked adds columns for the grader's own score, each part that is marked by hand, and the comments */
export function gradesSheet(rows: Row[], steps: string[], isAnythingMarked: boolean): string {
  const handCells = ({ parts, hand }: Row): (string | number | null)[] => [
    parts?.auto ?? null,
    ...hand.parts.map(({ score }) => score ?? (parts ? "unmarked" : null)),
    pointsOfRemarks(hand.remarks),
  ];
  const handHeader = [
    "auto_score",
    ...(rows.at(0)?.hand.parts ?? []).map(({ id }) => `hand_${id}`),
    "comment_points",
  ];
  return sheetForExcel([
    [
      "id",
      "name",
      "score",
      "status",
      "correctness",
      "style",
      "deduction",
      "late_penalty",
      ...steps,
      "note",
      ...(isAnythingMarked ? handHeader : []),
    ],
    ...rows.map(({ id, name, score, status, parts, latePenalty, changes, concern }, index) => [
      oneLine(id),
      oneLine(name),
      score,
      status,
      ...(parts
        ? [parts.correctness, parts.style, parts.deduction, latePenalty, ...parts.steps]
        : Array<null>(4 + steps.length).fill(null)),
      printable(
        [...changes, ...(score === null ? [concern?.text ?? ""] : [])]
          .join(" ")
          .replace(/\s+/g, " ")
          .trim(),
      ),
      ...(isAnythingMarked ? handCells(rows[index]) : []),
    ]),
  ]);
}
