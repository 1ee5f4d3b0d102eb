import { InputError } from "../../../../grader/base";
import { LIMITS } from "../../../../grader";
import type { Step } from "../../../../grader/trace";
import { NEEDS_ARROW } from "../../cells/errors";
import type { ShowOptions } from "../api";
import { notebookHost } from "../host";
import { TRACE_TYPE } from "../output-types";
import { inTurn } from "../pending";
import { displayData } from "./output";
import { sizeOf } from "./pictures";
import { startFollowing } from "./traced";
import type { Draw, Following } from "./traced";

class TooManySteps extends Error {}

/** How many calls are waiting, or waiting for their turn. Two that ran at once would get each other's steps. */
const waiting = new Set<Draw>();

function stop(): never {
  throw new TooManySteps(
    `This call was stopped after ${LIMITS.lessonSteps.toLocaleString("en")} steps.`,
  );
}

/** Past the `() =>` that the student had to write, where the call that they mean begins. */
function opening(steps: Step[]): number {
  const inner = steps.findIndex(({ kind, depth }) => kind === "call" && depth === 2);
  return inner === 2 ? inner : 0;
}

/** @param error what the call threw, which its steps show, unless there are none */
function showSteps(following: Following, ...error: unknown[]): void {
  const { trace } = following.end(opening);
  if (!trace && error.length > 0) throw error[0];
  const plain = trace
    ? "Open this notebook in the course's JupyterLab to step through the call."
    : "None of your own code ran, so there is nothing to step through.";
  displayData({ "text/plain": plain, ...(trace && { [TRACE_TYPE]: { trace } }) });
}

/** @returns a promise if the call gave one */
function followCall(
  call: Draw,
  options: ShowOptions,
  signal?: AbortSignal,
): Promise<void> | undefined {
  const following = startFollowing(...sizeOf(options), stop);
  const show = (...error: unknown[]): void =>
    void (signal?.aborted || showSteps(following, ...error));
  let result: unknown;
  try {
    result = call(following.ctx);
  } catch (error) {
    return void show(error);
  }
  return result instanceof Promise ? result.then(() => show(), show) : void show();
}

export function stepThrough(call: Draw, options: ShowOptions = {}): Promise<void> {
  if (typeof call !== "function") throw new InputError(NEEDS_ARROW);
  const isNext = waiting.size === 0;
  // It runs at once where it can, since the cell's later lines may rely on what it does.
  const begun = isNext ? followCall(call, options) : undefined;
  if (isNext && !begun) return inTurn(() => Promise.resolve());
  waiting.add(call);
  return inTurn(async (signal) => {
    signal.addEventListener("abort", () => waiting.clear());
    const later = (): unknown => followCall(call, options, signal);
    await (begun ?? notebookHost().callStoppably(later)).finally(() => waiting.delete(call));
  });
}
