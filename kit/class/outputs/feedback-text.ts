import type { Remark } from "../../grades/marks";
import { pointsText, remarkPlace } from "../../grades/words";
import type { Row } from "../students/dashboard-row";

function remarkText(remark: Remark): string {
  const place = remarkPlace(remark);
  return `${place ? `${place}: ` : ""}${remark.text}${remark.points === 0 ? "" : ` (${pointsText(remark.points)})`}`;
}

/** A student's grade in a few lines of plain text. A cause comes before all that follows from it. */
export function summaryOf(
  { score, changes, hand, missed, trouble, parts }: Row,
  maxScore: number,
): string[] {
  const lost = trouble.length > 0 && parts?.deduction;
  return [
    score === null ? "There is no score." : `Score: ${score}/${maxScore}`,
    ...trouble,
    ...(lost ? [`The grader takes off ${lost} points for that.`] : []),
    ...changes,
    ...hand.remarks.map(remarkText),
    ...missed.checks.map((title) => `Not passed: ${title}`),
  ];
}
