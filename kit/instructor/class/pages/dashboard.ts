import { kitFile, readText } from "../../../../grader/base/files";
import { html, page, script } from "../../../../grader/base/html";
import type { Content, Html } from "../../../../grader/base/html";
import { sum, tally } from "../../../../grader/base/lists";
import { oneLine, rounded } from "../../../../grader/base/words";
import type { Assignment } from "../../../../grader/course/assignment";
import { reportCss } from "../../../../grader/report/html-parts";
import type { Row } from "../row";
import type { SimilarPair } from "../similarity/pairs";

export interface Overview {
  assignment: Assignment;
  maxScore: number;
  rows: Row[];
  /** Those that have a page, the most alike first. */
  pairs: (SimilarPair & { page: string })[];
  pairCount: number;
  /** Matters that belong to no one row. */
  warnings: string[];
}

const BANDS = 10;
const MOST_MISSED = 8;

const link = ({ fileName, name }: Row): Html =>
  html`<a href="feedback/${fileName}.html">${oneLine(name)}</a>`;
const searchText = ({ id, name, status }: Row): string => `${id} ${name} ${status}`;

/** A guess may have changed a grade, so it comes right after having no score. */
const urgency = ({ concern, guesses }: Row): number =>
  Math.min(concern?.rank ?? Infinity, guesses.length > 0 ? 1.5 : Infinity);

function attention({ rows, warnings }: Overview): Content {
  const concerned = rows
    .filter(({ concern, guesses }) => concern || guesses.length > 0)
    .sort((a, b) => urgency(a) - urgency(b));
  return [
    warnings.map((warning) => html`<div class="card">${oneLine(warning)}</div>`),
    concerned.length === 0
      ? warnings.length === 0 && html`<p>Nobody.</p>`
      : html`<table>
      <tr><th>Student</th><th class="number">Score</th><th>Why</th></tr>
      ${concerned.map((row) => html`<tr><td>${link(row)}</td><td class="number">${row.score ?? html`<b class="bad">none</b>`}</td><td>${[row.concern?.text, ...row.guesses].map((text) => text && html`<div>${oneLine(text)}</div>`)}</td></tr>`)}
    </table>`,
  ];
}

function spread({ rows, maxScore }: Overview): Html {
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

function similar({ rows, pairs, pairCount }: Overview): Html {
  const names = new Map(rows.map(({ id, name }) => [id, name]));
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

function roster({ rows, assignment }: Overview): Html {
  const figures = ["Score", ...assignment.steps.map(({ id }) => id), "Style", "Deduction", "Late"];
  return html`<p><label>Search the roster and the gallery <input type="search"></label> <span id="found" role="status"></span></p>
    <div class="scroll" tabindex="0" role="region" aria-label="Roster"><table>
    <thead><tr>${["Name", "Id", "Status"].map((title) => html`<th><button>${title}</button></th>`)}${figures.map((title) => html`<th class="number"><button>${title}</button></th>`)}</tr></thead>
    <tbody>${rows.map((row) => {
      const { parts } = row;
      const values = parts
        ? [row.score, ...parts.steps, parts.style, parts.deduction, row.latePenalty]
        : figures.map((_title, index) => (index === 0 ? row.score : null));
      return html`<tr data-search="${searchText(row)}"><td>${link(row)}</td><td>${row.id}</td><td>${row.status}</td>${values.map((value) => html`<td class="number">${value}</td>`)}</tr>`;
    })}</tbody></table></div>`;
}

function gallery({ rows }: Overview): Html {
  return html`<ul class="gallery">${rows.map(
    (row) => html`<li data-search="${searchText(row)}"><a href="feedback/${row.fileName}.html">
    ${row.hasPicture ? html`<img src="gallery/${row.fileName}.png" alt="" loading="lazy">` : html`<span class="none quiet">no picture</span>`}${row.name}</a> ${row.score ?? "no score"}</li>`,
  )}</ul>`;
}

export function dashboardPage(overview: Overview): string {
  const { rows, assignment } = overview;
  const scores = rows.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const graded = rows.filter(({ parts }) => parts).map(({ missed }) => missed);
  const middle =
    (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  const figures = {
    "hand-ins": rows.length,
    "without a score": rows.length - scores.length,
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
  const title = `${assignment.title}: the class`;
  return page(
    title,
    reportCss() + readText(kitFile("kit/instructor/class/pages/dashboard.css")),
    html`<body class="bullseye"><h1>${title}</h1>
    <nav>${sections.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}<a href="grades.csv">grades.csv</a></nav>
    <div class="figures">${Object.entries(figures).map(([name, value]) => html`<div><b>${value}</b>${name}</div>`)}</div>
    ${sections.map(([id, name, content]) => html`<section id="${id}"><h2>${name}</h2>${content}</section>`)}
    ${script(readText(kitFile("dist/browser/dashboard.js")))}</body>`,
    "img-src 'self' file:; script-src 'unsafe-inline'",
  );
}
