// The steps in a lesson's saved outputs hold the code that ran, in a form that nobody sees. An instructor's may be the solution.
import { REPLAY_TYPE } from "../../../migrations/replays";
import { TRACE_TYPE } from "../../jupyter/lesson-helpers/output-types";

const TYPES = [TRACE_TYPE, REPLAY_TYPE];
const ATTRIBUTE = / data-(trace|replay)="[^"]*"/g;

/** The pictures stay. A notebook that has no steps is given back as it is. */
export function withoutSteps(notebook: string): string {
  if (![...TYPES, " data-trace=", " data-replay="].some((mark) => notebook.includes(mark)))
    return notebook;
  const kept = (key: string, value: unknown): unknown => {
    if (TYPES.includes(key)) return undefined;
    return key === "text/html" ? [value].flat().join("").replace(ATTRIBUTE, "") : value;
  };
  return `${JSON.stringify(JSON.parse(notebook, kept), null, 1)}\n`;
}
