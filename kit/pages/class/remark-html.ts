// A marker's comment, as the feedback page and the marking page show it.
import { html } from "../../../grader/base";
import type { Content, Html } from "../../../grader/base";
import type { Remark } from "../../grades/marks";
import { pointsText } from "../../grades/words";

export function remarkHtml({ text, points, by }: Remark): Content {
  return html`${points !== 0 && html`<b>${pointsText(points)}</b> `}${text} <span class="quiet">(${by})</span>`;
}

/** For its place under a line or a passage. */
export function remarkCard(remark: Remark): Html {
  return html`<div class="card remark">${remark.quote && html`<q>${remark.quote}</q> `}${remarkHtml(remark)}</div>`;
}

/** The one that holds this line of its file. */
export function passageAt<Passage extends { line: number }>(
  passages: Passage[],
  line: number | undefined,
): Passage | undefined {
  return line === undefined ? undefined : passages.findLast((each) => each.line <= line);
}
