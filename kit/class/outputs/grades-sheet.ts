import { oneLine, printable, rounded, sum } from "../../../grader/base";
import { latePenalty } from "../../grades/grade";
import { countedRemarks } from "../../grades/hand-score";
import type { Row } from "../students/dashboard-row";
import { sheetForExcel } from "../../lms/csv";

const HELD_BACK = "Not final: its marks need another look.";

/** @param hasHandMarks adds columns for the grader's own score, each part that is marked by hand, and the comments */
export function gradesSheet(rows: Row[], steps: string[], hasHandMarks: boolean): string {
  const handCells = ({ parts, hand, grade }: Row): (string | number | null)[] => [
    parts?.auto ?? null,
    ...hand.parts.map(({ score }) => score ?? (grade.status === "unmarked" ? "unmarked" : null)),
    rounded(sum(countedRemarks(hand.remarks).map(({ points }) => points))),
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
      ...(hasHandMarks ? handHeader : []),
    ],
    ...rows.map(({ id, name, score, grade, parts, changes, concern }, index) => [
      oneLine(id),
      oneLine(name),
      score,
      grade.status,
      ...(parts
        ? [parts.correctness, parts.style, parts.deduction, latePenalty(grade), ...parts.steps]
        : Array<null>(4 + steps.length).fill(null)),
      printable(
        [...changes, ...(score === null ? [concern?.text ?? ""] : []), grade.doubt ? HELD_BACK : ""]
          .join(" ")
          .replace(/\s+/g, " ")
          .trim(),
      ),
      ...(hasHandMarks ? handCells(rows[index]) : []),
    ]),
  ]);
}
