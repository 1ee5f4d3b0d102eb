import type { ComponentChildren, VNode } from "preact";
import { counted, oneLine, rounded, sum, tally } from "../../../grader/base";
import { latePenalty } from "../../grades/grade";
import { who } from "../../lms/people";
import type { Row } from "../../class/students/dashboard-row";
import type { ClassOverview } from "../../class/pages";
import { Causes, shareText } from "./causes";
import { classPage, RosterTable, Table } from "./class-page";
import type { Section } from "./class-page";
import { publishedSection } from "./published";

const BANDS = 10;
const MOST_MISSED = 8;

/** A namesake's id goes with the name. */
function nameIn(rows: Row[], row: Row): string {
  return rows.some((other) => other !== row && other.name === row.name)
    ? who(row)
    : oneLine(row.name);
}

function feedbackOf({ fileName }: Row): string {
  return `feedback/${fileName}.html`;
}

function handInsOf(rows: Row[]): Row[] {
  return rows.filter(({ groupId, isAbsent }) => groupId === undefined && !isAbsent);
}

function searchText({ id, name, downloadName, grade, tags, game = "" }: Row): string {
  return [id, name, downloadName, grade.status, ...tags, game].join(" ");
}

function scoreOf({ score, grade: { status } }: Row): ComponentChildren {
  const isInOrder = status === "unmarked" || status === "excused";
  return score ?? (isInOrder ? <i>{status}</i> : <b class="bad">no score</b>);
}

/** A guess may have changed a grade, so it comes right after having no score. */
const urgency = ({ concern, guesses }: Row): number =>
  Math.min(concern?.rank ?? Infinity, guesses.length > 0 ? 1.5 : Infinity);

function Attention({ rows, warnings }: ClassOverview): VNode {
  const concerned = rows
    .filter(({ concern, guesses }) => concern || guesses.length > 0)
    .sort((a, b) => urgency(a) - urgency(b))
    .map((row) => [
      <a href={feedbackOf(row)}>{nameIn(rows, row)}</a>,
      scoreOf(row),
      [row.concern?.text, ...row.guesses].map((text) => text && <div>{oneLine(text)}</div>),
    ]);
  if (warnings.length + concerned.length === 0) return <p>Nobody.</p>;
  return (
    <>
      {warnings.map((warning) => (
        <div class="card">{oneLine(warning)}</div>
      ))}
      {concerned.length > 0 && <Table titles={["Student", "Score", "Why"]} rows={concerned} />}
    </>
  );
}

function Spread({ rows, maxScore }: ClassOverview): VNode {
  const counts = Array.from(
    { length: BANDS },
    (_, band) =>
      rows.filter(
        ({ score }) =>
          score !== null && Math.min(BANDS - 1, Math.floor((score * BANDS) / maxScore)) === band,
      ).length,
  );
  return (
    <ol class="spread">
      {counts.map((count, band) => (
        <li>
          <b>{count}</b>
          <div style={`height: ${(8 * count) / Math.max(1, ...counts)}em`} />
          {rounded((band * maxScore) / BANDS)}+
        </li>
      ))}
    </ol>
  );
}

function gradedOf(rows: Row[]): Row[] {
  return handInsOf(rows).filter(({ parts }) => parts);
}

function ByCause({ rows }: ClassOverview): VNode {
  const linkTo = (row: Row): VNode => <a href={feedbackOf(row)}>{nameIn(rows, row)}</a>;
  return <Causes rows={gradedOf(rows)} linkTo={linkTo} />;
}

function MostMissed({ rows }: ClassOverview): VNode {
  const graded = gradedOf(rows);
  const commonest = [...tally(graded.flatMap(({ missed }) => missed.checks))]
    .slice(0, MOST_MISSED)
    .map(([title, count]) => [title, shareText(count, graded.length)]);
  return (
    <div class="narrow">
      <Table titles={["Test or check", "Students"]} rows={commonest} />
    </div>
  );
}

function SimilarPairs({ rows, pairs, pairCount, tooShortCount }: ClassOverview): VNode {
  const tooShort =
    tooShortCount > 0 &&
    ` ${counted(tooShortCount, "answer has", "answers have")} too little code to tell a copy from chance.`;
  if (pairs.length === 0) return <p>No two answers are unusually alike.{tooShort}</p>;
  const names = new Map(rows.map((row) => [row.id, nameIn(rows, row)]));
  const links = pairs.map(({ ids, similarity, page }) => [
    <a href={page}>{ids.map((id) => names.get(id)).join(" and ")}</a>,
    `${Math.round(100 * similarity)}%`,
  ]);
  return (
    <>
      <p class="quiet">
        These answers are alike, so one may be a copy. Read them and decide. No grade is changed.
        {pairCount > pairs.length && ` These are the first ${pairs.length} of ${pairCount}.`}
        {tooShort}
      </p>
      <div class="scroll" tabIndex={0} role="region" aria-label="Similar pairs">
        <Table titles={["Pair", "Alike"]} rows={links} />
      </div>
    </>
  );
}

/** Without a picture or a game, it would only repeat the roster. */
function hasGallery(rows: Row[]): boolean {
  return rows.some(({ hasPicture, game }) => hasPicture || game);
}

function Roster({ rows, assignment }: ClassOverview): VNode {
  const handParts = rows.at(0)?.hand.parts.map(({ id }) => id) ?? [];
  const steps = assignment.steps.map(({ id }) => id);
  // A column of zeros would read as if everyone had failed on style.
  const styleColumn = rows.some(({ parts }) => parts?.style) ? ["Style"] : [];
  const numbers = ["Score", ...handParts, ...steps, ...styleColumn, "Deduction", "Late"];
  const numbersOf = ({ score, hand, parts, grade }: Row): (number | null | undefined)[] => {
    if (!parts) return numbers.map((_title, index) => (index === 0 ? score : null));
    const byHand = hand.parts.map((part) => part.score);
    const style = styleColumn.map(() => parts.style);
    return [score, ...byHand, ...parts.steps, ...style, parts.deduction, latePenalty(grade)];
  };
  const words = ["Name", "Id", "Status", "Notes"];
  const searchLabel = `Search the roster${hasGallery(rows) ? " and the gallery" : ""}`;
  return (
    <RosterTable searchLabel={searchLabel} words={words} numbers={numbers}>
      {rows.map((row) => (
        <tr data-search={searchText(row)}>
          <td>
            <a href={feedbackOf(row)}>{nameIn(rows, row)}</a>
          </td>
          <td class="whole">{row.id}</td>
          <td class="whole">{row.grade.status}</td>
          <td class="whole" title={row.changes.join("\n")}>
            {row.tags.join(", ")}
          </td>
          {numbersOf(row).map((value) => (
            <td class="number">{value}</td>
          ))}
        </tr>
      ))}
    </RosterTable>
  );
}

function Gallery({ rows }: ClassOverview): VNode {
  return (
    <ul class="gallery">
      {handInsOf(rows).map((row) => (
        <li data-search={searchText(row)}>
          <a href={feedbackOf(row)}>
            {row.hasPicture ? (
              <img src={`gallery/${row.fileName}.png`} alt="" loading="lazy" />
            ) : (
              <span class="none quiet">{row.game ?? "no picture"}</span>
            )}
            {nameIn(rows, row)}
          </a>{" "}
          {scoreOf(row)}
          {row.hasPicture && row.game && [<br />, <i>{row.game}</i>]}
        </li>
      ))}
    </ul>
  );
}

function figuresOf(rows: Row[]): Record<string, number> {
  const scores = rows.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const middle =
    (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  const [unmarked, excused] = ["unmarked", "excused"].map(
    (status) => rows.filter(({ grade }) => grade.status === status).length,
  );
  const held = rows.filter(({ grade }) => grade.doubt && grade.status !== "unmarked").length;
  const sometimes = { "still to mark": unmarked, "held back": held, excused };
  return {
    "hand-ins": handInsOf(rows).length,
    "without a score": rows.length - scores.length - unmarked - excused,
    ...Object.fromEntries(Object.entries(sometimes).filter(([, count]) => count > 0)),
    ...(scores.length > 0
      ? { median: rounded(middle, 1), mean: rounded(sum(scores) / scores.length, 1) }
      : {}),
  };
}

export function dashboardPage(overview: ClassOverview): string {
  const { rows, assignment, howToReturn } = overview;
  const sections: Section[] = [
    ["attention", "Needs attention", <Attention {...overview} />],
    ...publishedSection(overview),
    ["spread", "Spread of scores", <Spread {...overview} />],
    ["causes", "Mistakes, by cause", <ByCause {...overview} />],
    ["missed", "Most missed", <MostMissed {...overview} />],
    ["similar", "Similar pairs", <SimilarPairs {...overview} />],
    ["roster", "Roster", <Roster {...overview} />],
  ];
  if (hasGallery(rows)) sections.push(["gallery", "Gallery", <Gallery {...overview} />]);
  const lead = howToReturn.length > 0 && (
    <details>
      <summary>To return the grades</summary>
      {howToReturn.length === 1 ? (
        <p>{howToReturn[0]}</p>
      ) : (
        <ol>
          {howToReturn.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      )}
    </details>
  );
  const title = `${assignment.title}: the class`;
  return classPage({ title, sheet: "grades.csv", figures: figuresOf(rows), lead, sections });
}
