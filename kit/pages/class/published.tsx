// The dashboard's section on what the LMS has, and what has changed since.
import { DateTime } from "luxon";
import type { VNode } from "preact";
import { counted, listed, oneLine } from "../../../grader/base";
import type { ClassOverview } from "../../class/pages";
import type { Publishing, Stage, Standing } from "../../class/publish/progress";
import { timeInWords } from "../../grades/dates";
import type { Section } from "./class-page";

/** What needs the instructor comes first, and is open. */
const STAGES: [Stage, title: string, isOpen: boolean][] = [
  ["kept-back", "Kept back by the last publish", true],
  ["changed", "Changed since it was published", true],
  ["unsent", "Ready, and not yet published", false],
  ["nothing", "Nothing to send", false],
  ["published", "Published", false],
];

function Students({ system, standings }: { system: string; standings: Standing[] }): VNode {
  return (
    <table>
      <tbody>
        <tr>
          <th>Student</th>
          <th class="number whole">In {system}</th>
          <th class="number whole">In Bullseye</th>
          <th>Notes</th>
        </tr>
        {standings.map(({ name, row, there, here, why, isHidden }) => (
          <tr>
            <td class="whole">
              {row ? <a href={`feedback/${row.fileName}.html`}>{name}</a> : name}
            </td>
            <td class="number whole">{there}</td>
            <td class="number whole">{here}</td>
            <td>{isHidden ? "The student cannot see it yet." : oneLine(why)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Published({ live, standings, lastSent }: Publishing): VNode {
  const { system, address, title, readAt, terms, howToShow } = live;
  const when = (time: string): string => timeInWords(DateTime.fromISO(time));
  const hidden = standings.filter(({ isHidden }) => isHidden).length;
  const times = [
    `read on ${when(readAt)}`,
    lastSent ? `published on ${when(lastSent)}` : "not yet published",
  ];
  return (
    <>
      <p>
        <a href={address}>{oneLine(title)}</a> in {system}
        {terms.maximum && `, out of ${terms.maximum}`}: {listed(times)}.
      </p>
      {hidden > 0 && (
        <div class="card">
          {counted(hidden, "student")} could not see their grade when we last looked. {howToShow}
        </div>
      )}
      {STAGES.map(([stage, heading, isOpen]) => {
        const own = standings.filter((standing) => standing.stage === stage);
        return (
          own.length > 0 && (
            <details class="stage" open={isOpen}>
              <summary>
                {heading}: {own.length}
              </summary>
              <Students system={system} standings={own} />
            </details>
          )
        );
      })}
    </>
  );
}

export function publishedSection({ publishing }: ClassOverview): Section[] {
  return publishing
    ? [["published", `In ${publishing.live.system}`, <Published {...publishing} />]]
    : [];
}
