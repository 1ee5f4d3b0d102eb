import { html } from "../../../grader/base";
import type { Content } from "../../../grader/base";
import type { Grade, Step } from "../../grades/grade";
import { pointsText, rowText } from "../../grades/words";

function figure(step: Step): Content {
  if (step.kind === "automatic") return step.points;
  if (step.kind === "part") return step.isMarked ? `+${step.points}` : "?";
  return pointsText(step.points);
}

/** The sum as a table, whose last column a student can add up by hand. */
export function sumHtml({ steps, score }: Grade): Content {
  return html`<table class="sum">${steps.map((step) => html`<tr><td>${rowText(step)}</td><td>${figure(step)}</td></tr>`)}
    ${score !== null && html`<tr><th>In all</th><th>${score}</th></tr>`}</table>`;
}
