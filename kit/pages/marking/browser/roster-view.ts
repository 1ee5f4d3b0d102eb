// The bar and the list of students.
import { counted, html } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import type { ListedStudent } from "../protocol";
import { button, byId, paint } from "./dom";
import type { MarkingState, Progress } from "./state";

const SIGNS: Record<Progress, Content> = {
  marked: html`<span class="good" title="Marked">✓</span>`,
  flagged: html`<span class="bad" title="Needs another look">!</span>`,
  begun: html`<span class="open" title="Begun">◐</span>`,
  unmarked: html`<span class="quiet" title="Unmarked">○</span>`,
};

export function showBar(state: MarkingState): void {
  const { title, marker, share, parts } = state.overview;
  const students = state.handIns;
  const marked = students.filter((student) => state.isMarked(student)).length;
  const unsaved = state.connection.unsaved().length;
  document.title = `Marking ${title}`;
  paint(
    byId("bar"),
    html`<h1>${title}</h1><span class="quiet">as ${marker}${share && `, ${share}`}</span>
      <label id="progress"><progress max="${students.length}" value="${marked}"></progress> ${marked} of ${students.length} marked${state.isAcross && " in this criterion"}</label>
      <span id="saved" class="${unsaved > 0 ? "open" : "quiet"}">${unsaved > 0 ? `${counted(unsaved, "change")} kept in this browser` : "All saved"}</span>
      ${Object.keys(parts).length > 0 && button("across", state.isAcross ? "All criteria" : "One criterion", "a")}${button("undo", "Undo", "z")}${button("hideNames", state.hidesNames ? "Show names" : "Hide names", "h")}
      ${button("write", "Write grades", "w")}${button("help", "Keys", "?")}`,
  );
}

/** Once for each class, since painting them again would disturb typing. */
export function showFilters(state: MarkingState): void {
  const { groups, students } = state.overview;
  const sizeOf = (index: number): number => students.filter(({ group }) => group === index).length;
  paint(
    byId("roster"),
    html`<input type="search" id="search" placeholder="Find ( / )" aria-label="Find a student">
      <select id="filter" aria-label="Show"><option value="all">Everyone</option><option value="unmarked">Unmarked</option><option value="flagged">Needs another look</option>
        ${students.some(({ isAbsent }) => isAbsent) && html`<option value="absent">Did not hand in</option>`}
        ${groups.map((fails, index) => html`<option value="${index}">${sizeOf(index)} fail: ${fails}</option>`)}</select>
      <div id="students"></div>`,
  );
}

/** Across the class it is the mark in that criterion, so that the marker can compare. */
function figureFor(state: MarkingState, student: ListedStudent): Content {
  const { score, status } = state.connection.standings.get(student.id) ?? {};
  const criteria = state.criteria(student);
  if (status === "excused" || status === "missing") return status;
  if (state.isAcross) return criteria.at(state.criterion)?.score;
  return (state.isMarked(student) || criteria.length === 0) && score;
}

export function showRoster(state: MarkingState): void {
  const rows = state
    .shown()
    .map(
      (student) =>
        html`<button tabindex="-1" data-action="goTo" data-value="${student.id}">${student.isAbsent ? html`<span></span>` : SIGNS[state.progressOf(student)]}<span>${state.nameOf(student)}</span><span>${figureFor(state, student)}</span></button>`,
    );
  const list = byId("students");
  paint(list, rows.length > 0 ? rows : html`<p class="quiet">Nobody.</p>`);
  for (const [id, value] of Object.entries({ filter: state.filter, search: state.search }))
    (byId(id) as HTMLInputElement).value = value;
  const { id } = state.student;
  for (const row of list.querySelectorAll("button"))
    row.ariaCurrent = row.dataset.value === id ? "true" : null;
}
