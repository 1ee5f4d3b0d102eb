import { html } from "../../../../grader/base";
import type { Html } from "../../../../grader/base";
import { host } from "../../../../grader";
import { notYetText } from "../../cells/errors";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { changingDisplay } from "./output";

const PROGRESS_MS = 200;

/** One hue from pale to dark, so that the order shows to every eye. */
function cellHtml(value: number | undefined, least: number, most: number): Html {
  if (value === undefined) return html`<td style="background: #8882">…</td>`;
  const share = most > least ? (value - least) / (most - least) : 0;
  const style = `background: hsl(212 65% ${Math.round(95 - 70 * share)}%); color: ${share > 0.55 ? "#fff" : "#111"}; padding: .6em; text-align: right`;
  const text = value.toLocaleString("en", { maximumFractionDigits: Math.abs(most) < 100 ? 1 : 0 });
  return html`<td style="${style}">${value === most ? html`<b>★ ${text}</b>` : text}</td>`;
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
      display(
        html`<p><b>${names[2]}</b> ${values.length < total && `(${values.length} of ${total} done)`}</p><table style="margin: 0">
        <tr><td></td>${columns.map((column) => html`<th>${names[0]} = ${column}</th>`)}</tr>
        ${rows.map((row, down) => html`<tr><th>${names[1]} = ${row}</th>${columns.map((_column, across) => cellHtml(values[down * columns.length + across], least, most))}</tr>`)}
      </table>`,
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
