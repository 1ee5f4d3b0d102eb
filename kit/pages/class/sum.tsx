import type { VNode } from "preact";
import type { Grade, Step } from "../../grades/grade";
import { pointsText, rowText } from "../../grades/words";

function figure(step: Step): string | number {
  if (step.kind === "automatic") return step.points;
  if (step.kind === "part") return step.isMarked ? `+${step.points}` : "?";
  return pointsText(step.points);
}

/** The sum as a table, whose last column a student can add up by hand. */
export function Sum({ grade: { steps, score } }: { grade: Grade }): VNode {
  return (
    <table class="sum">
      <tbody>
        {steps.map((step) => (
          <tr>
            <td>{rowText(step)}</td>
            <td>{figure(step)}</td>
          </tr>
        ))}
        {score !== null && (
          <tr>
            <th>In all</th>
            <th>{score}</th>
          </tr>
        )}
      </tbody>
    </table>
  );
}
