// The column of marks, beside the work.
import { html } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import type { PartMark } from "../../../grades/hand-score";
import { changeBy } from "../../../grades/doubts";
import type { Decision, Entry, Marks, Remark } from "../../../grades/marks";
import { pointsText, remarkPlace } from "../../../grades/words";
import { remarkHtml } from "../../class/remark-html";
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
  if ("excuse" in decision) return "Excused";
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

function overlapHtml(marks: Marks, [first, second]: Entry[]): Content {
  const told = (entry: Entry): string => {
    const { text = "", points = 0 } = changeBy(marks, entry) ?? {};
    return `${entry.by}: ${pointsText(points)} ${text}`;
  };
  return html`<div class="card broken conflict"><b>Are these the same thing, counted twice?</b> Choose <kbd>x</kbd>
    <p>${button("dropOverlap", `Keep only ${told(first)}`, undefined, second.id)}</p>
    <p>${button("dropOverlap", `Keep only ${told(second)}`, undefined, first.id)}</p>
    <p>${button("settle", "Both count", undefined, second.id)}</p></div>`;
}

function conflictsHtml(state: MarkingState): Content {
  const { marks } = state.connection;
  const own = state
    .doubtsOf()
    .filter(({ kind, entries }) => kind === "conflict" && entries[0].kind !== "comment");
  return [
    own.map(({ entries, isOverlap }) =>
      isOverlap ? overlapHtml(marks, entries) : conflictHtml(entries),
    ),
    marks.conflicts().map(conflictHtml),
  ];
}

/** Those about the hand-in, and then each member of a group, with their own. */
function decisionsHtml(state: MarkingState): Content {
  const { student, standing, connection } = state;
  const cards = (of: string): Content =>
    connection.marks
      .current("decision", of)
      .map(
        ({ id, value, by }) =>
          value &&
          html`<div class="card next"><b>${decisionText(value)}:</b> ${value.reason} <span class="quiet">(${by})</span> ${button("removeDecision", "Remove", undefined, id)}</div>`,
      );
  const members = student.members.map(({ id }, index) => {
    const own = standing?.exceptions.find((each) => each.id === id)?.grade;
    return html`<p>${state.memberName(index)}: ${own ?? "as the group"}</p>${cards(id)}`;
  });
  return [cards(student.id), members];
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
  const { file, name, comment } = remark;
  return html`<div class="card remark">${file && html`<span class="quiet">${remarkPlace(remark)}:</span> `}${remarkHtml(remark)}<p>${button("editComment", "Edit", undefined, comment)} ${button("removeUse", "Remove", undefined, name)}</p></div>`;
}

function scoreHtml(state: MarkingState): Content {
  const { score = null, status, isDecided, changes = [], flags = [] } = state.standing ?? {};
  const isWaiting = !isDecided && state.criteria().some((each) => each.score === null);
  const lack = status === "excused" || status === "missing" ? status : "no score";
  const settled = score === null ? lack : `${score}/${state.overview.maxScore}`;
  const figure = isWaiting || status === "unmarked" ? "unmarked" : settled;
  return html`<h2 id="who" title="${changes.join("\n")}"><span>${state.nameOf(state.student)}</span><span id="score">${figure}</span></h2>
    ${flags.map((flag) => html`<div class="card">${flag}</div>`)}`;
}

export function showMarks(state: MarkingState): void {
  const { student } = state;
  const group = state.groupOf(student);
  const parts = (student.isGraded ? state.parts() : []).map((part) => [
    partTitle(part),
    part.criteria.map((criterion) => criterionHtml(state, criterion)),
  ]);
  byId("marks").classList.toggle("across", state.isAcross);
  paint(byId("marks"), [
    scoreHtml(state),
    conflictsHtml(state),
    parts,
    title("Comments", [
      button("comment", "Add", "c"),
      " ",
      button("commentOnLine", "On a line", "l"),
    ]),
    state.remarks().map(remarkCard),
    group.length > 0 &&
      html`<p class="quiet">${group.length} students fail the same checks with the same hints. ${button("showGroup", "List them")}</p>`,
    title("Overrides", button("decide", "Add", "o")),
    decisionsHtml(state),
    state.standing?.changes.map((change) => html`<p class="quiet">${change}</p>`),
    html`<footer>${button("previous", "Back", "p")} ${button("next", "Next", "n")} ${button("finish", "Done", "Enter")}</footer>`,
  ]);
}
