import { html, oneLine, rounded, sum, tally } from "../../../grader/base";
import type { Content, Html } from "../../../grader/base";
import { latePenalty } from "../../grades/grade";
import { who } from "../../lms/people";
import type { Row } from "../../class/students/dashboard-row";
import type { ClassOverview } from "../../class/pages";
import { classPage, rosterTable } from "./class-page";

const BANDS = 10;
const MOST_MISSED = 8;

/** A namesake's id goes with the name. */
function nameIn(rows: Row[], row: Row): string {
  return rows.some((other) => other !== row && other.name === row.name)
    ? who(row)
    : oneLine(row.name);
}

function link(rows: Row[], row: Row): Html {
  return html`<a href="feedback/${row.fileName}.html">${nameIn(rows, row)}</a>`;
}

function searchText({ id, name, downloadName, grade, tags, game = "" }: Row): string {
  return [id, name, downloadName, grade.status, ...tags, game].join(" ");
}

function scoreText({ score, grade: { status } }: Row): Content {
  const isInOrder = status === "unmarked" || status === "excused";
  return score ?? (isInOrder ? html`<i>${status}</i>` : html`<b class="bad">no score</b>`);
}

/** A guess may have changed a grade, so it comes right after having no score. */
const urgency = ({ concern, guesses }: Row): number =>
  Math.min(concern?.rank ?? Infinity, guesses.length > 0 ? 1.5 : Infinity);

function attention({ rows, warnings }: ClassOverview): Content {
  const concerned = rows
    .filter(({ concern, guesses }) => concern || guesses.length > 0)
    .sort((a, b) => urgency(a) - urgency(b));
  return [
    warnings.map((warning) => html`<div class="card">${oneLine(warning)}</div>`),
    concerned.length === 0
      ? warnings.length === 0 && html`<p>Nobody.</p>`
      : html`<table>
      <tr><th>Student</th><th class="number">Score</th><th>Why</th></tr>
      ${concerned.map((row) => html`<tr><td>${link(rows, row)}</td><td class="number">${scoreText(row)}</td><td>${[row.concern?.text, ...row.guesses].map((text) => text && html`<div>${oneLine(text)}</div>`)}</td></tr>`)}
    </table>`,
  ];
}

function spread({ rows, maxScore }: ClassOverview): Html {
  const counts = Array.from(
    { length: BANDS },
    (_, band) =>
      rows.filter(
        ({ score }) =>
          score !== null && Math.min(BANDS - 1, Math.floor((score * BANDS) / maxScore)) === band,
      ).length,
  );
  return html`<ol class="spread">${counts.map(
    (count, band) =>
      html`<li><b>${count}</b><div style="height: ${(8 * count) / Math.max(1, ...counts)}em"></div>${rounded((band * maxScore) / BANDS)}+</li>`,
  )}</ol>`;
}

function mostMissed(title: string, lists: string[][]): Html {
  return html`<table><tr><th>${title}</th><th class="number">Students</th></tr>${[
    ...tally(lists.flat()),
  ]
    .slice(0, MOST_MISSED)
    .map(
      ([text, count]) =>
        html`<tr><td>${text}</td><td class="number">${count}&nbsp;(${Math.round((100 * count) / lists.length)}%)</td></tr>`,
    )}</table>`;
}

function similar({ rows, pairs, pairCount }: ClassOverview): Html {
  const names = new Map(rows.map((row) => [row.id, nameIn(rows, row)]));
  return html`<p class="quiet">A lead for you to look at. It changes no grade.${pairCount > pairs.length && ` These are the first ${pairs.length} of ${pairCount}.`}</p>
    ${
      pairs.length === 0
        ? html`<p>No pair stands out.</p>`
        : html`<div class="scroll" tabindex="0" role="region" aria-label="Similar pairs"><table><tr><th>Pair</th><th class="number">Alike</th></tr>
    ${pairs.map(
      ({ ids, similarity, page: href }) =>
        html`<tr><td><a href="${href}">${ids.map((id) => names.get(id)).join(" and ")}</a></td><td class="number">${Math.round(100 * similarity)}%</td></tr>`,
    )}</table></div>`
    }`;
}

function roster({ rows, assignment }: ClassOverview): Html {
  const handParts = rows.at(0)?.hand.parts.map(({ id }) => id) ?? [];
  const figures = [
    "Score",
    ...handParts,
    ...assignment.steps.map(({ id }) => id),
    "Style",
    "Deduction",
    "Late",
  ];
  return rosterTable(
    "Search the roster and the gallery",
    ["Name", "Id", "Status", "Notes"],
    figures,
    rows.map((row) => {
      const { parts } = row;
      const values = parts
        ? [
            row.score,
            ...row.hand.parts.map(({ score }) => score),
            ...parts.steps,
            parts.style,
            parts.deduction,
            latePenalty(row.grade),
          ]
        : figures.map((_title, index) => (index === 0 ? row.score : null));
      return html`<tr data-search="${searchText(row)}"><td>${link(rows, row)}</td><td class="whole">${row.id}</td><td class="whole">${row.grade.status}</td><td class="whole" title="${row.changes.join("\n")}">${row.tags.join(", ")}</td>${values.map((value) => html`<td class="number">${value}</td>`)}</tr>`;
    }),
  );
}

function gallery({ rows }: ClassOverview): Html {
  const handIns = rows.filter(({ groupId, isAbsent }) => groupId === undefined && !isAbsent);
  return html`<ul class="gallery">${handIns.map(
    (row) => html`<li data-search="${searchText(row)}"><a href="feedback/${row.fileName}.html">
    ${row.hasPicture ? html`<img src="gallery/${row.fileName}.png" alt="" loading="lazy">` : html`<span class="none quiet">${row.game ?? "no picture"}</span>`}${nameIn(rows, row)}</a> ${scoreText(row)}${row.hasPicture && row.game && html`<br><i>${row.game}</i>`}</li>`,
  )}</ul>`;
}

export function dashboardPage(overview: ClassOverview): string {
  const { rows, assignment } = overview;
  const scores = rows.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const handIns = rows.filter(({ groupId, isAbsent }) => groupId === undefined && !isAbsent);
  const graded = handIns.filter(({ parts }) => parts).map(({ missed }) => missed);
  const middle =
    (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  const [unmarked, excused] = ["unmarked", "excused"].map(
    (status) => rows.filter(({ grade }) => grade.status === status).length,
  );
  const held = rows.filter(({ grade }) => grade.doubt && grade.status !== "unmarked").length;
  const sometimes = { "still to mark": unmarked, "held back": held, excused };
  const figures = {
    "hand-ins": handIns.length,
    "without a score": rows.length - scores.length - unmarked - excused,
    ...Object.fromEntries(Object.entries(sometimes).filter(([, count]) => count > 0)),
    ...(scores.length > 0
      ? { median: rounded(middle, 1), mean: rounded(sum(scores) / scores.length, 1) }
      : {}),
  };
  const sections: [id: string, title: string, content: Content][] = [
    ["attention", "Needs attention", attention(overview)],
    ["spread", "Spread of scores", spread(overview)],
    [
      "missed",
      "Most missed",
      html`<div class="columns">${mostMissed(
        "Check",
        graded.map(({ checks }) => checks),
      )}${mostMissed(
        "Mistake, by its hint",
        graded.map(({ hints }) => hints),
      )}</div>`,
    ],
    ["similar", "Similar pairs", similar(overview)],
    ["roster", "Roster", roster(overview)],
    ["gallery", "Gallery", gallery(overview)],
  ];
  const steps = overview.howToReturn.map((step) => html`<li>${step}</li>`);
  const lead =
    steps.length > 0 &&
    html`<details><summary>To return the grades</summary><ol>${steps}</ol></details>`;
  return classPage({
    title: `${assignment.title}: the class`,
    sheet: "grades.csv",
    figures,
    lead,
    sections,
  });
}
