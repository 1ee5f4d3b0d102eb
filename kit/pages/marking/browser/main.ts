// The marking page. Every action changes the state or the marks, and then the page is drawn again.
import { html } from "../../../../grader/base";
import { actionsOf } from "./actions";
import { listenToGames } from "./attachments";
import { Connection } from "./connection";
import { CriterionKeys } from "./criterion-keys";
import { byId, paint, say } from "./dom";
import { MarkEditor } from "./editor";
import { actionFor } from "./keys";
import { showMarks } from "./marks-view";
import { showBar, showFilters, showRoster } from "./roster-view";
import { MarkingState } from "./state";
import { WorkPane } from "./work-pane";

const connection = new Connection(draw);
const state = new MarkingState(connection);
const pane = new WorkPane(state);
const editor = new MarkEditor(connection);
const criterionKeys = new CriterionKeys(state, editor, pane);
const actions = { ...actionsOf(state, editor, pane), ...criterionKeys.actions };

function draw(isNewClass: boolean = false): void {
  paint(
    byId("trouble"),
    connection.troubles.map((trouble) => html`<div class="card broken">${trouble}</div>`),
  );
  if (!connection.overview) return;
  if (isNewClass) {
    showFilters(state);
    if (!pane.root.hasChildNodes()) state.goTo(state.student.id);
  }
  showBar(state);
  showRoster(state);
  showMarks(state);
  void pane.show();
}

function act(name: string, value: string): void {
  if (!connection.overview) return;
  byId("said").replaceChildren();
  if (!criterionKeys.endsNumber(name))
    Promise.resolve(actions[name](value)).catch((error: Error) => say(error.message));
  draw();
  for (const current of document.querySelectorAll("[aria-current=true]"))
    current.scrollIntoView({ block: "nearest" });
}

/** In the search box and the filter, Enter goes to the first student who is listed. */
function leaveRoster({ key }: KeyboardEvent): void {
  if (key !== "Enter" && key !== "Escape") return;
  const first = key === "Enter" ? state.shown().at(0) : undefined;
  state.search = "";
  pane.root.focus();
  act("goTo", (first ?? state.student).id);
}

addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  // The Enter that has just closed a form was that form's.
  if (document.querySelector("dialog") || event.defaultPrevented) return;
  if (target.matches("input, select")) return leaveRoster(event);
  if (target.matches("button, a") && event.key === "Enter") return;
  const action = actionFor(event);
  const scrolls = action?.[0].startsWith("criterion") && state.criteria().length === 0;
  if (!action || scrolls) return;
  event.preventDefault();
  act(...action);
});

addEventListener("click", ({ target, offsetX, detail }) => {
  const pressed = (target as Element).closest<HTMLElement>("[data-action]");
  const line = (target as Element).closest(".line, .passage");
  // After a click with the mouse, Enter and Space belong to the work again.
  if (pressed && detail > 0) pane.root.focus();
  if (pressed) act(pressed.dataset.action ?? "", pressed.dataset.value ?? "");
  if (!line) return;
  pane.pointAt(line);
  const isOnNumber = target === line && offsetX < parseFloat(getComputedStyle(line).paddingLeft);
  if (isOnNumber) act("commentOnLine", "");
});

byId("roster").addEventListener("input", ({ target }) => {
  const { id, value } = target as HTMLInputElement;
  state[id as "search" | "filter"] = value;
  draw();
});

// A form that is saved moves on to the next criterion or student.
addEventListener("formsaved", () => draw());
// The address with the token was entered in a tab that shows this page already.
addEventListener("hashchange", () => location.reload());
listenToGames();
pane.root.focus();
