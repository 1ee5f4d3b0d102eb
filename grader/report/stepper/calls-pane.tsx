// The calls that are under way, the innermost first, each with its variables.
import type { VNode } from "preact";
import { counted } from "../../base/words";
import type { Frame, Step, Variable } from "../../trace/trace";
import { valueView } from "./value-view";

type Shown = Map<number, string>;

function row([name, value]: Variable, before: Variable[], shown: Shown): VNode {
  const earlier = before.find(([each]) => each === name)?.[1];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{valueView({ value, before: earlier, path: name, shown })}</td>
    </tr>
  );
}

function rowsOf({ variables, outside }: Frame, step: Step | undefined, shown: Shown): VNode[] {
  const { changes = [], kind } = step ?? {};
  const had = [...variables, ...outside];
  const isAmong = (all: Variable[], [name]: Variable): boolean =>
    all.some(([each]) => each === name);
  const changed = (variable: Variable): Variable =>
    changes.find(([name]) => name === variable[0]) ?? variable;
  const before = kind === "round" ? had.filter((each) => !isAmong(changes, each)) : had;
  const own = [...variables.map(changed), ...changes.filter((each) => !isAmong(had, each))];
  const rows = own.map((variable) => row(variable, before, shown));
  if (step?.kind === "return" && step.value !== undefined)
    rows.push(row(["returns", step.value], [], shown));
  if (!step || outside.length === 0) return rows;
  const heading = (
    <tr>
      <td colSpan={2} class="type">
        From outside this function
      </td>
    </tr>
  );
  return [...rows, heading, ...outside.map((variable) => row(changed(variable), before, shown))];
}

function titleOf({ name, file }: Frame): string {
  return name || `The top of ${file}`;
}

export function CallsPane({ step }: { step: Step }): VNode {
  const shown: Shown = new Map();
  const tables = step.frames.map((frame, depth) => {
    const known = new Set(shown.keys());
    const rows = rowsOf(frame, depth === 0 ? step : undefined, shown);
    for (const [id, path] of shown)
      if (!known.has(id)) shown.set(id, `${path} in ${titleOf(frame)}`);
    return (
      <table class={depth === 0 ? "frame inner" : "frame"}>
        <caption>
          <b>{titleOf(frame)}</b>
          {depth > 0 && ` waits at line ${frame.line}`}
        </caption>
        <tbody>{rows}</tbody>
      </table>
    );
  });
  const more = step.depth - step.frames.length;
  return (
    <div>
      <div class="caption">Calls and their variables</div>
      <div class="frames" role="group" aria-label="Calls and their variables" tabIndex={0}>
        {tables}
        {more > 0 && (
          <p class="quiet">And {counted(more, "more call waits", "more calls wait")}.</p>
        )}
      </div>
    </div>
  );
}
