// The frame that a class's dashboard and the term's page share.
import type { ComponentChildren, VNode } from "preact";
import { kitFile, readText } from "../../../grader/base";
import { reportPage } from "../../../grader/report";

export type Section = [id: string, title: string, content: ComponentChildren];

interface ClassPage {
  title: string;
  /** The file of the sheet that lies beside it. */
  sheet: string;
  figures: Record<string, number>;
  lead: ComponentChildren;
  sections: Section[];
}

interface RosterProps {
  searchLabel: string;
  /** The titles of the columns of words, and of those of numbers. */
  words: string[];
  numbers: string[];
  children: ComponentChildren;
}

/** The page's script sorts and searches it. It goes in the section "roster". */
export function RosterTable({ searchLabel, words, numbers, children }: RosterProps): VNode {
  return (
    <>
      <p>
        <label>
          {searchLabel} <input type="search" />
        </label>{" "}
        <span id="found" role="status" />
      </p>
      <div class="scroll" tabIndex={0} role="region" aria-label="Roster">
        <table>
          <thead>
            <tr>
              {words.map((title) => (
                <th>
                  <button>{title}</button>
                </th>
              ))}
              {numbers.map((title) => (
                <th class="number">
                  <button>{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
    </>
  );
}

interface TableProps {
  /** The second column holds numbers. */
  titles: string[];
  rows: ComponentChildren[][];
}

export function Table({ titles, rows }: TableProps): VNode {
  const classOf = (column: number): string | undefined => (column === 1 ? "number" : undefined);
  return (
    <table>
      <tbody>
        <tr>
          {titles.map((title, column) => (
            <th class={classOf(column)}>{title}</th>
          ))}
        </tr>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, column) => (
              <td class={classOf(column)}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function classPage({ title, sheet, figures, lead, sections }: ClassPage): string {
  const options = {
    title,
    css: readText(kitFile("kit/pages/class/dashboard.css")),
    scripts: [readText(kitFile("dist/browser/dashboard.js"))],
    allows: "img-src 'self' file:; script-src 'unsafe-inline'",
  };
  return reportPage(
    options,
    <>
      <nav>
        {sections.map(([id, name]) => (
          <a href={`#${id}`}>{name}</a>
        ))}
        <a href={sheet}>{sheet}</a>
      </nav>
      <div class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div>
            <b>{value}</b>
            {name}
          </div>
        ))}
      </div>
      {lead}
      {sections.map(([id, name, content]) => (
        <section id={id}>
          <h2>{name}</h2>
          {content}
        </section>
      ))}
    </>,
  );
}
