import { oneLine, printable } from "../../../../grader/base/words";
import type { Row } from "../row";
import { sheetForExcel } from "./csv";

export function gradesSheet(rows: Row[], steps: string[]): string {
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
    ],
    ...rows.map(({ id, name, score, status, parts, latePenalty, changes, concern }) => [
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
    ]),
  ]);
}
