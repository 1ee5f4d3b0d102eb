// One student's work, as the marking page shows it. The page puts the comments in.
import { html } from "../../../grader/base";
import type { Content, Html } from "../../../grader/base";
import type { Assignment, Graded } from "../../../grader";
import {
  heading,
  picturesHtml,
  progressHtml,
  resultHtml,
  scoreHtml,
  stepHtml,
  troubleHtml,
} from "../../../grader/report";
import { stopsAtCompiling } from "../../../grader";
import { shellOf } from "../../game-host/shells";
import { codeHtml, documentsHtml, gamesHtml } from "../class/student-work";
import type { StudentRecord } from "../../class/store/record-format";

const PICTURE_WIDTH = 200;

function playButton(file: string = ""): Html {
  return html`<button data-action="play" data-value="${file}">Play <kbd>g</kbd></button>`;
}

function playtestButton(file: string): Html {
  return html` <button data-action="playtest" data-value="${file}">Playtest <kbd>b</kbd></button>`;
}

function linkTo(name: string): Html {
  return html`<button data-action="openFile" data-value="${name}">${name} <kbd>d</kbd></button>`;
}

/** Steps that pass need no reading. */
function checksHtml(result: Graded, play: Content): Html {
  const compiles = !stopsAtCompiling(result);
  const unfinished = result.steps.filter(({ state }) => compiles && state !== "done");
  const picture = result.picture && [
    { ...result.picture, width: PICTURE_WIDTH, replay: undefined },
  ];
  return html`<section>${heading(false, "The grader's own report")}
    <div class="summary"><div>${scoreHtml(result)}${progressHtml(result)}${play}</div>${picturesHtml(picture)}</div>
    ${troubleHtml(result)}${unfinished.map((step) => stepHtml(result, step))}</section>`;
}

/** @param changes what is new since it was marked */
export function workView(assignment: Assignment, record: StudentRecord, changes?: Content): string {
  const { result, ownWork, guesses = [] } = record;
  if (record.isAbsent)
    return html`<div class="card">Nothing was handed in. Press <kbd>o</kbd> to excuse this student, or to set a score.</div>`
      .markup;
  if (result.status !== "graded") return html`${resultHtml(result)}`.markup;
  const { browser, review } = shellOf(assignment.name);
  const playsCode = browser && !review && result.compileErrors.length === 0;
  const isUnread = review && !ownWork;
  return html`${guesses.map((guess) => html`<div class="card">${guess}</div>`)}
    ${changes}
    ${isUnread && html`<div class="card">These results hold no game files. Run class on the download again to see them.</div>`}
    ${gamesHtml(ownWork, Boolean(review), ({ file }) => browser && [playButton(file), browser.hasPlaytest && playtestButton(file)])}
    ${documentsHtml(assignment, result, ownWork, { linkTo })}
    ${checksHtml(result, playsCode && playButton())}
    ${codeHtml(assignment, result)}`.markup;
}
