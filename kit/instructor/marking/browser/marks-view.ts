// The column of marks, beside the work.
import { html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import type { PartMark } from "../../../grades/hand-score";
import { useName } from "../../../grades/marks";
import type { Decision, Entry, Remark } from "../../../grades/marks";
import { pointsText, remarkHtml } from "../remark-html";
import { button, byId, paint } from "./dom";
import type { MarkingState } from "./state";

const MOST_BUTTONS = 10;

function title(text: string, beside?: Content): Content {
  return html`<h2 class="part"><span>${text}</span><span class="points">${beside}</span></h2>`;
}

function partTitle({ title: text, score, maxScore, criteria }: PartMark): Content {
  const markers = [...new Set(criteria.flatMap(({ by }) => by ?? []))];
  return title(
    text,
    html`<small class="quiet">${markers.join(", ")}</small> ${score ?? "–"}/${maxScore}`,
  );
}

function decisionText(decision: Decision): string {
  if ("score" in decision) return `Score set to ${decision.score}`;
  if ("adjust" in decision) return `Adjusted by ${pointsText(decision.adjust)}`;
  return "due" in decision ? `Extension to ${decision.due.replace("T", " ")}` : "Deduction waived";
}

function valueText(entry: Entry): string {
  if (entry.value === null) return "nothing";
  if (entry.kind === "comment") return `${pointsText(entry.value.points)} ${entry.value.text}`;
  if (entry.kind === "decision") return decisionText(entry.value);
  return entry.kind === "criterion" ? String(entry.value) : "the comment";
}

function conflictHtml(rivals: Entry[]): Content {
  const [{ kind, name }] = rivals;
  return html`<div class="card broken conflict"><b>Conflict over ${kind === "criterion" ? name : `a ${kind === "decision" ? kind : "comment"}`}.</b> Choose one <kbd>x</kbd>
    ${rivals.map((entry) => html`<p>${button("settle", `${entry.by}: ${valueText(entry)}`, undefined, entry.id)}</p>`)}</div>`;
}

function criterionHtml(state: MarkingState, criterion: PartMark["criteria"][number]): Content {
  const { name, text, score, maxScore, by } = criterion;
  const index = state.criteria().findIndex((each) => each.name === name);
  const choices =
    maxScore > MOST_BUTTONS ? [0, maxScore] : [...Array(Math.floor(maxScore) + 1).keys()];
  const all = [...new Set([...choices, maxScore, score ?? 0])].sort((a, b) => a - b);
  return html`<div class="criterion" role="group" aria-label="${name}" title="${by && `Marked by ${by}`}" aria-current="${String(index === state.criterion)}"><p>${text}</p>
    ${all.map((points) => html`<button tabindex="-1" data-action="choose" data-value="${index} ${points}" aria-pressed="${String(points === score)}">${points}</button>`)}<button tabindex="-1" data-action="typePoints" data-value="${index}" title="Another number">…</button></div>`;
}

function remarkCard(remark: Remark): Content {
  const { file, line, comment } = remark;
  return html`<div class="card remark">${file && html`<span class="quiet">${file}, line ${line}:</span> `}${remarkHtml(remark)}<p>${button("editComment", "Edit", undefined, comment)} ${button("removeUse", "Remove", undefined, useName(remark))}</p></div>`;
}

function scoreHtml(state: MarkingState): Content {
  const { score = null, isUnmarked, changes = [], flags = [] } = state.standing ?? {};
  const isWaiting = isUnmarked || state.criteria().some((each) => each.score === null);
  const shown = score !== null && (!isWaiting || state.standing?.isScoreSet);
  const lack = isWaiting ? "unmarked" : "no score";
  const figure = shown ? `${score}/${state.overview.maxScore}` : lack;
  return html`<h2 id="who" title="${changes.join("\n")}"><span>${state.nameOf(state.student)}</span><span id="score">${figure}</span></h2>
    ${flags.map((flag) => html`<div class="card">${flag}</div>`)}`;
}

export function showMarks(state: MarkingState): void {
  const { student, connection } = state;
  const { marks } = connection;
  const group = state.groupOf(student);
  const parts = (student.isGraded ? state.parts() : []).map((part) => [
    partTitle(part),
    part.criteria.map((criterion) => criterionHtml(state, criterion)),
  ]);
  const decisions = marks
    .current("decision", student.id)
    .map(
      ({ name, value, by }) =>
        value &&
        html`<div class="card next"><b>${decisionText(value)}:</b> ${value.reason} <span class="quiet">(${by})</span> ${button("removeDecision", "Remove", undefined, name)}</div>`,
    );
  paint(byId("marks"), [
    scoreHtml(state),
    [...marks.conflicts(student.id), ...marks.conflicts()].map(conflictHtml),
    parts,
    title("Comments", [
      button("comment", "Add", "c"),
      " ",
      button("commentOnLine", "On a line", "l"),
    ]),
    marks.remarksOf(student.id).map(remarkCard),
    group.length > 0 &&
      html`<p class="quiet">${group.length} students fail the same checks with the same hints. ${button("showGroup", "List them")}</p>`,
    title("Overrides", button("decide", "Add", "o")),
    decisions,
    state.standing?.changes.map((change) => html`<p class="quiet">${change}</p>`),
    html`<footer>${button("previous", "Back", "p")} ${button("next", "Next", "n")} ${button("finish", "Done", "Enter")}</footer>`,
  ]);
}
