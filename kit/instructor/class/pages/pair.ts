import { html, page } from "../../../../grader/base/html";
import type { Html } from "../../../../grader/base/html";
import { printable } from "../../../../grader/base/words";
import { heading, reportCss } from "../../../../grader/report/html-parts";
import type { StudentRecord } from "../records";
import { fingerprintsOf } from "../similarity/fingerprints";
import type { SimilarPair } from "../similarity/pairs";

const CSS =
  "body.bullseye { max-width: 120em } .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2em; font-size: .9em }";

/** Two answers side by side, with the lines that they share marked. */
export function pairPage({ similarity, shared }: SimilarPair, records: StudentRecord[]): string {
  const sides = records
    .map(({ result }) => (result.status === "graded" ? (result.files ?? []) : []))
    .map((files) => ({
      files,
      prints: fingerprintsOf(files).filter(({ hash }) => shared.has(hash)),
    }));
  const listing = (
    { files, prints }: (typeof sides)[number],
    name: string,
  ): Html => html`<div class="listing">${heading(false, name)}
    ${printable(files.find((file) => file.name === name)?.text ?? "")
      .trimEnd()
      .split("\n")
      .map((code, index) => {
        const isShared =
          prints.some(
            ({ file, lines }) => file === name && lines[0] <= index + 1 && index + 1 <= lines[1],
          ) && !/^\s*(\/?\*|\/\/|$)/.test(code);
        return html`<div class="line code${isShared && " marked"}">${code}</div>`;
      })}</div>`;
  const names = [...new Set(sides.flatMap(({ files }) => files.map(({ name }) => name)))];
  const title = records.map(({ student }) => student.name).join(" and ");
  return page(
    title,
    reportCss() + CSS,
    html`<body class="bullseye"><p><a href="../index.html#similar">Back to the class</a></p><h1>${title}</h1>
    <p>${Math.round(100 * similarity)}% alike in shape, apart from the starter and what most of the class shares. Shared lines are shaded.
    Short answers can be alike by chance: this is a reason to look, not a finding.</p>
    <div class="sides">${records.map(({ student }) => html`<b>${student.name} (${student.id})</b>`)}${names.map((name) => sides.map((side) => listing(side, name)))}</div></body>`,
  );
}
