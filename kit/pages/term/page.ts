import path from "node:path";
import { html, oneLine, rounded } from "../../../grader/base";
import type { Content } from "../../../grader/base";
import { classPage, rosterTable } from "../class/class-page";
import { who } from "../../lms/people";
import type { Term, TermRow } from "../../class/term/term";

/** @param out the folder of the page, from which its links lead */
export function termPage({ title, assignments, rows, notices }: Term, out: string): string {
  const link = (file: string, label: Content): Content =>
    html`<a href="${path.relative(out, file).split(path.sep).map(encodeURIComponent).join("/")}">${label}</a>`;
  const cell = ({ grades, entries }: TermRow, index: number): Content => {
    const [grade, page] = [grades[index], entries[index]?.page];
    const shown =
      typeof grade === "number"
        ? grade
        : html`<i class="${grade === "missing" ? "bad" : "open"}">${grade}</i>`;
    const held = entries[index]?.isHeldBack && typeof grade === "number";
    return html`<td class="number" ${held && html`title="Not final: its marks need another look"`}>${page ? link(page, held ? html`<i class="open">${shown}</i>` : shown) : shown}</td>`;
  };
  const behind = rows
    .filter((row) => row.behind.length > 0)
    .sort((a, b) => Number(a.soFar) - Number(b.soFar));
  const behindHtml = html`<table><tr><th>Student</th><th class="number">So far</th><th>Why</th></tr>
    ${behind.map((row) => html`<tr><td>${who(row)}</td><td class="number">${row.soFar}%</td><td>${row.behind.join(" ")}</td></tr>`)}</table>`;
  const roster = rosterTable(
    "Search",
    ["Name", "Id"],
    [...assignments.map((each) => `${each.title}, of ${each.maxScore}`), "So far, %", "Term, %"],
    rows.map(
      (row) =>
        html`<tr data-search="${[row.name, row.id, ...row.grades].join(" ")}"><td>${oneLine(row.name)}</td><td class="whole">${row.id}</td>${assignments.map((_each, index) => cell(row, index))}<td class="number">${row.soFar}</td><td class="number">${row.total}</td></tr>`,
    ),
  );
  return classPage({
    title: `${title}: the term`,
    sheet: "term.csv",
    figures: {
      "students": rows.length,
      "falling behind": behind.length,
      "not settled yet": rows.filter(({ total }) => total === null).length,
    },
    lead: [
      html`<p>${assignments.map((each) => html`${link(path.join(each.folder, "index.html"), each.title)} counts ${rounded(each.share, 1)}%. `)}</p>
      <p class="quiet">Missing work counts as 0, and excused work not at all. Work that is unmarked, has no score or is not due is left out of "So far", and leaves "Term" empty.</p>`,
      notices.map((notice) => html`<div class="card">${oneLine(notice)}</div>`),
    ],
    sections: [
      ["attention", "Falling behind", behind.length > 0 ? behindHtml : html`<p>Nobody.</p>`],
      ["roster", "Everyone", roster],
    ],
  });
}
