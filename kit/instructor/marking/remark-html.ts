import { html } from "../../../grader/base/html";
import type { Content } from "../../../grader/base/html";
import type { Remark } from "../../grades/marks";

export function pointsText(points: number): string {
  return points === 0 ? "" : `${points > 0 ? "+" : "−"}${Math.abs(points)}`;
}

export function remarkHtml({ text, points, by }: Remark): Content {
  return html`${points !== 0 && html`<b>${pointsText(points)}</b> `}${text} <span class="quiet">(${by})</span>`;
}
