import path from "node:path";
import type { ComponentChildren, VNode } from "preact";
import { oneLine, rounded } from "../../../grader/base";
import { classPage, RosterTable, Table } from "../class/class-page";
import { who } from "../../lms/people";
import type { Term, TermRow } from "../../class/term/term";

/** @param out the folder of the page, from which its links lead */
export function termPage({ title, assignments, rows, notices }: Term, out: string): string {
  const link = (file: string, label: ComponentChildren): VNode => {
    const href = path.relative(out, file).split(path.sep).map(encodeURIComponent).join("/");
    return <a href={href}>{label}</a>;
  };
  const cell = ({ grades, entries }: TermRow, index: number): VNode => {
    const [grade, page] = [grades[index], entries[index]?.page];
    const isHeld = entries[index]?.isHeldBack && typeof grade === "number";
    const isFinal = typeof grade === "number" && !isHeld;
    const shown = isFinal ? grade : <i class={grade === "missing" ? "bad" : "open"}>{grade}</i>;
    return (
      <td class="number" title={isHeld ? "Not final: its marks need another look" : undefined}>
        {page ? link(page, shown) : shown}
      </td>
    );
  };
  const behind = rows
    .filter((row) => row.behind.length > 0)
    .sort((a, b) => Number(a.soFar) - Number(b.soFar))
    .map((row) => [who(row), `${row.soFar ?? ""}%`, row.behind.join(" ")]);
  const behindTable = <Table titles={["Student", "So far", "Why"]} rows={behind} />;
  const scores = assignments.map((each) => `${each.title}, of ${each.maxScore}`);
  const roster = (
    <RosterTable
      searchLabel="Search"
      words={["Name", "Id"]}
      numbers={[...scores, "So far, %", "Term, %"]}
    >
      {rows.map((row) => (
        <tr data-search={[row.name, row.id, ...row.grades].join(" ")}>
          <td>{oneLine(row.name)}</td>
          <td class="whole">{row.id}</td>
          {assignments.map((_each, index) => cell(row, index))}
          <td class="number">{row.soFar}</td>
          <td class="number">{row.total}</td>
        </tr>
      ))}
    </RosterTable>
  );
  const weights = assignments.map((each) => [
    link(path.join(each.folder, "index.html"), each.title),
    ` counts ${rounded(each.share, 1)}%. `,
  ]);
  return classPage({
    title: `${title}: the term`,
    sheet: "term.csv",
    figures: {
      "students": rows.length,
      "falling behind": behind.length,
      "not settled yet": rows.filter(({ total }) => total === null).length,
    },
    lead: (
      <>
        <p>{weights}</p>
        <p class="quiet">
          Missing work counts as 0, and excused work not at all. Work that is unmarked, has no score
          or is not due is left out of "So far", and leaves "Term" empty.
        </p>
        {notices.map((notice) => (
          <div class="card">{oneLine(notice)}</div>
        ))}
      </>
    ),
    sections: [
      ["attention", "Falling behind", behind.length > 0 ? behindTable : <p>Nobody.</p>],
      ["roster", "Everyone", roster],
    ],
  });
}
