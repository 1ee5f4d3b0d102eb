// The marking page. Every action changes the state or the marks, and then the page is drawn again.
import { render } from "preact";
import type { VNode } from "preact";
import { messageOf } from "../../../../grader/base";
import { paintInThisPage } from "../../../../grader/browser";
import { Connection } from "./connection";
import { MarkingContext } from "./context";
import type { Action, Marking } from "./context";
import { CriterionKeys } from "./criterion-keys";
import { MarkEditor } from "./editor";
import { listenToGames } from "./game-frame";
import { listenToKeys } from "./keys";
import { MarksColumn } from "./marks-view";
import { Bar, Roster } from "./roster-view";
import { MarkingState } from "./state";
import { focusWork } from "./work-cursor";
import { WorkLoader } from "./work-loader";
import { WorkPane } from "./work-pane";

const connection = new Connection(draw);
const state = new MarkingState(connection);
const editor = new MarkEditor(connection);
const points = new CriterionKeys(state, editor);
const loader = new WorkLoader(state, draw);
const marking: Marking = { state, editor, points, loader, act };

function Page(): VNode {
  const { overview, troubles } = connection;
  return (
    <MarkingContext value={marking}>
      {overview && <Bar />}
      <div id="trouble" role="alert">
        {troubles.map((trouble) => (
          <div class="card broken">{trouble}</div>
        ))}
      </div>
      {overview && [<Roster />, <WorkPane />, <MarksColumn />]}
      <div id="said" role="status">
        {state.said && <p key={state.said}>{state.said.text}</p>}
      </div>
      {state.form}
    </MarkingContext>
  );
}

/** It draws at once, so that the very next key finds the form that this one opened. */
function draw(): void {
  if (connection.overview) {
    document.title = `Marking ${connection.overview.title}`;
    loader.follow();
  }
  render(<Page />, document.body);
  if (document.activeElement === document.body) focusWork();
}

function act(action: Action): void {
  if (!connection.overview) return;
  state.said = undefined;
  points.beginAction();
  const outcome = action(marking);
  if (outcome instanceof Promise)
    void outcome.catch((error: unknown) => state.say(messageOf(error))).then(draw);
  draw();
  for (const current of document.querySelectorAll("[aria-current=true]"))
    current.scrollIntoView({ block: "nearest" });
}

paintInThisPage();
listenToKeys(marking);
listenToGames();
// The address with the token was entered in a tab that shows this page already.
addEventListener("hashchange", () => location.reload());
