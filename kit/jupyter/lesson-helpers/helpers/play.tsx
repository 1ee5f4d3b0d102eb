import { InputError } from "../../../../grader/base";
import { loadAssignment } from "../../../../grader";
import { markupOf } from "../../../../grader/report";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { display, displayData } from "./output";

/** What JupyterLab's menus, tabs and toolbars take of the window's height. */
const LAB_BARS_HEIGHT = 170;

export function play(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const { course, compile, shellOf } = notebookHost();
    const { browser } = (await shellOf(loadAssignment(course, assignment).name)) ?? {};
    if (!browser) throw new InputError(`${assignment} has no game to play in a browser.`);
    try {
      const page = await browser.page(await compile(assignment));
      signal.throwIfAborted();
      // In a frame of its own the game gets the arrow keys, and cannot touch JupyterLab.
      const frame = (
        <iframe
          title={assignment}
          data-game={assignment}
          sandbox="allow-scripts allow-downloads"
          srcdoc={page}
          style={`width: 100%; max-width: ${browser.width}px; height: min(${browser.height}px, 100vh - ${LAB_BARS_HEIGHT}px); border: 0`}
        />
      );
      displayData({ "text/html": markupOf(frame) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      display(
        <div class="card">
          <b>Not yet: the game cannot run.</b>
          <div class="code">{error.message}</div>
        </div>,
        assignment,
      );
    }
  });
}
