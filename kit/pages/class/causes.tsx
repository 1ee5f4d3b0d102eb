// The class grouped by the cause of its lost points, for deciding what to teach again.
import type { ComponentChildren, VNode } from "preact";
import { commonest, counted, grouped, median, printable, rounded } from "../../../grader/base";
import type { Cause } from "../../class/students/causes";
import type { Row } from "../../class/students/dashboard-row";
import { Table } from "./class-page";

interface Case {
  row: Row;
  cause: Cause;
}

interface CausesProps {
  /** The hand-ins that were graded. */
  rows: Row[];
  linkTo(row: Row): ComponentChildren;
}

type GroupProps = CausesProps & { cases: Case[] };

const MOST_IN_SIGHT = 10;

/** The grader's own score, since lateness and hand marks say nothing of the mistake. */
function medianScore(cases: Case[]): number {
  return rounded(median(cases.map(({ row }) => row.parts?.auto ?? 0)), 1);
}

export function shareText(count: number, all: number): string {
  return `${count}\u00a0(${Math.round((100 * count) / all)}%)`;
}

function detailOf({ place, source, isLikely, outcome }: Cause): string {
  const where = source && !isLikely ? `Perhaps ${place}` : place;
  return [where, outcome].filter(Boolean).join(": ");
}

function Group({ cases, rows, linkTo }: GroupProps): VNode {
  const usual = (field: Exclude<keyof Cause, "isLikely">, among: Case[] = cases): string =>
    printable(commonest(among.flatMap(({ cause }) => cause[field] ?? [])) ?? "");
  const likely = usual(
    "source",
    cases.filter(({ cause }) => cause.isLikely),
  );
  const [why, source] = [usual("why") || usual("outcome"), likely || usual("source")];
  const students = cases.map(({ row, cause }) => [
    linkTo(row),
    row.parts?.auto,
    [
      cause.source && <div class="code">{printable(cause.source)}</div>,
      <div class="quiet">{printable(detailOf(cause))}</div>,
    ],
  ]);
  const facts = [usual("step"), usual("member"), `median score ${medianScore(cases)}`].filter(
    Boolean,
  );
  return (
    <details class="cause">
      <summary>
        <b class="count">{shareText(cases.length, rows.length)}</b>
        <span>
          <b>{usual("title")}</b>
          {why && <span>{why}</span>}
          {source && (
            <span>
              {likely ? "For example" : "Perhaps"}: <code>{source}</code>
            </span>
          )}
          <span class="quiet">{facts.join(" · ")}</span>
        </span>
      </summary>
      <Table titles={["Student", "Score", "Where, and what happened"]} rows={students} />
    </details>
  );
}

function Steps({ cases, rows }: GroupProps): VNode | null {
  const inSteps = cases.filter(({ cause }) => cause.step !== undefined);
  const steps = [...grouped(inSteps, ({ cause }) => String(cause.step)).values()]
    .map((own) => ({ ...own[0].cause, count: new Set(own.map(({ row }) => row)).size }))
    .sort((a, b) => b.count - a.count);
  if (steps.length < 2) return null;
  const hasLessons = steps.some(({ lesson }) => lesson);
  const cells = steps.map(({ step, lesson, count }) => [
    step,
    shareText(count, rows.length),
    ...(hasLessons ? [lesson] : []),
  ]);
  const titles = ["Step", "Students with a cause here", ...(hasLessons ? ["Lesson"] : [])];
  return (
    <div class="narrow">
      <Table titles={titles} rows={cells} />
    </div>
  );
}

export function Causes(props: CausesProps): VNode {
  const cases = props.rows.flatMap((row) => row.causes.map((cause) => ({ row, cause })));
  if (cases.length === 0) return <p>No graded hand-in fails a check.</p>;
  const groups = [...grouped(cases, ({ cause }) => cause.key).values()].sort(
    (a, b) => b.length - a.length || medianScore(a) - medianScore(b),
  );
  const shown = groups.map((group) => <Group {...props} cases={group} />);
  const shared = groups.filter(({ length }) => length > 1).length;
  const inSight = Math.min(MOST_IN_SIGHT, shared || groups.length);
  const rest = shown.slice(inSight);
  const most = groups.at(inSight)?.length;
  return (
    <>
      <p class="quiet">
        Students who lost points for the same cause, the commonest first. Failures that only follow
        from another are left out. Open a cause to see its students.
      </p>
      {shown.slice(0, inSight)}
      {rest.length > 0 && (
        <details class="rarer">
          <summary>
            {counted(rest.length, "rarer cause")}, of{" "}
            {most === 1 ? "one student" : `up to ${most} students`} each
          </summary>
          {rest}
        </details>
      )}
      <Steps {...props} cases={cases} />
    </>
  );
}
