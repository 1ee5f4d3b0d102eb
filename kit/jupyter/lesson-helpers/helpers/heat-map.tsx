import type { VNode } from "preact";
import { host } from "../../../../grader";
import { notYetText } from "../../cells/errors";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { changingDisplay } from "./output";

const PROGRESS_MS = 200;

/** One hue from pale to dark, so that the order shows to every eye. */
function cellOf(value: number | undefined, least: number, most: number): VNode {
  if (value === undefined) return <td style="background: #8882">…</td>;
  const share = most > least ? (value - least) / (most - least) : 0;
  const style = `background: hsl(212 65% ${Math.round(95 - 70 * share)}%); color: ${share > 0.55 ? "#fff" : "#111"}; padding: .6em; text-align: right`;
  const text = value.toLocaleString("en", { maximumFractionDigits: Math.abs(most) < 100 ? 1 : 0 });
  return <td style={style}>{value === most ? <b>★ {text}</b> : text}</td>;
}

export function heatMap(
  columns: number[],
  rows: number[],
  valueOf: (column: number, row: number) => number,
  names: [string, string, string] = ["x", "y", "value"],
): Promise<void> {
  return inTurn(async (signal) => {
    const display = changingDisplay();
    const values: number[] = [];
    const draw = (): void => {
      const [least, most] = [Math.min(...values), Math.max(...values)];
      const total = columns.length * rows.length;
      const cellsOf = (down: number): VNode[] =>
        columns.map((_column, across) =>
          cellOf(values[down * columns.length + across], least, most),
        );
      display(
        <>
          <p>
            <b>{names[2]}</b> {values.length < total && `(${values.length} of ${total} done)`}
          </p>
          <table style="margin: 0">
            <tbody>
              <tr>
                <td />
                {columns.map((column) => (
                  <th>
                    {names[0]} = {column}
                  </th>
                ))}
              </tr>
              {rows.map((row, down) => (
                <tr>
                  <th>
                    {names[1]} = {row}
                  </th>
                  {cellsOf(down)}
                </tr>
              ))}
            </tbody>
          </table>
        </>,
      );
    };
    try {
      let drawnAt = 0;
      for (const [column, row] of rows.flatMap((each) => columns.map((other) => [other, each]))) {
        values.push(await notebookHost().callStoppably(() => valueOf(column, row)));
        signal.throwIfAborted();
        if (Date.now() - drawnAt < PROGRESS_MS) continue;
        draw();
        drawnAt = Date.now();
        await host().clock.nextTurn();
        signal.throwIfAborted();
      }
      draw();
    } catch (error) {
      if (!notYetText(error)) throw error;
      console.log(notYetText(error));
    }
  });
}
