import { placeText } from "../../../grader/score/feedback-text";
import type { Remark } from "../../grades/marks";
import { pointsText } from "../marking/remark-html";
import type { Row } from "./row";

function remarkText(remark: Remark): string {
  const place = placeText(remark);
  return `${place ? `${place}: ` : ""}${remark.text}${remark.points === 0 ? "" : ` (${pointsText(remark.points)})`}`;
}

/** A student's grade in a few lines of plain text. */
export function summaryOf({ score, changes, hand, missed }: Row, maxScore: number): string[] {
  return [
    score === null ? "There is no score." : `Score: ${score}/${maxScore}`,
    ...changes,
    ...hand.remarks.map(remarkText),
    ...missed.checks.map((title) => `Not passed: ${title}`),
  ];
}
