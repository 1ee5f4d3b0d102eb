// Which step a trace opens at.
import { isAt } from "./plan";
import type { Failure } from "./protocol";
import type { Step } from "./trace";
import { textOf } from "./values";

/** Whether no variable has another value than the card says that the line saw. */
function agrees({ frames: [frame] }: Step, { saw = [] }: Failure): boolean {
  return [...frame.variables, ...frame.outside].every(([name, value]) =>
    saw.every(
      (seen) => seen.code !== name || typeof value !== "string" || seen.value === textOf(value),
    ),
  );
}

/** Where the whole drawing is there to point at, or -1 if nothing is drawn. */
export function lastThatDraws(steps: Step[]): number {
  return steps.findLastIndex(({ draws }) => draws[1] > draws[0]);
}

export function openingOf(steps: Step[], failure: Failure): number {
  const { suspect, kind } = failure;
  const lastCall = steps.findLastIndex((step) => step.depth === 1 && step.kind === "call");
  const near = steps.flatMap((step, index) => (isAt(step, suspect) ? index : []));
  const exact = near.filter((index) => steps[index].line === suspect?.line);
  const runs = exact.length > 0 ? exact : near;
  if (kind === "halted") return runs.find((index) => index >= lastCall) ?? lastCall;
  if (kind === "threw") {
    // An error is thrown once, and then passes through each caller.
    const thrown = steps.findLastIndex(
      ({ kind: now }, at) => now === "throw" && steps[at - 1]?.kind !== "throw",
    );
    return (
      runs.findLast((index) => thrown < 0 || index <= thrown) ??
      (thrown < 0 ? steps.length - 1 : thrown)
    );
  }
  if (runs.length > 0)
    return runs.findLast((index) => agrees(steps[index], failure)) ?? runs[runs.length - 1];
  if (!suspect) return Math.max(lastThatDraws(steps), lastCall);
  // A line that never ran: the last step above it decided that.
  const distance = ({ file, line }: Step): number =>
    file === suspect.file && line < suspect.line ? suspect.line - line : Infinity;
  const least = Math.min(...steps.map(distance));
  return least === Infinity ? lastCall : steps.findLastIndex((step) => distance(step) === least);
}
