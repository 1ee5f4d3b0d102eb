import { InputError } from "../../../../grader/base";
import { loadAssignment } from "../../../../grader";
import { markupOf } from "../../../../grader/report";
import { previewFor } from "../../../game-host/web-page/preview";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { display, displayData } from "./output";

/** What JupyterLab's menus, tabs and toolbars take of the window's height. */
const LAB_BARS_HEIGHT = 170;
/** A page that sets no colours has black letters, also in a dark JupyterLab. */
const WEB_PAGE_LOOK = "border: 1px solid #888; background: white; color-scheme: light";

export function play(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const { course, compile, shellOf } = notebookHost();
    const loaded = loadAssignment(course, assignment);
    const browser = (await shellOf(loaded.name))?.browser ?? previewFor(loaded);
    if (!browser) throw new InputError(`${assignment} has no game to play in a browser.`);
    try {
      const page = await browser.page(await compile(assignment));
      signal.throwIfAborted();
      // In a frame of its own the game gets the arrow keys, and cannot touch JupyterLab.
      const frame = (
        <iframe
          title={assignment}
          data-game={assignment}
          sandbox={`allow-scripts allow-downloads${browser.isWebPage ? " allow-forms allow-modals" : ""}`}
          srcdoc={page}
          style={`width: 100%; max-width: ${browser.width}px; height: min(${browser.height}px, 100vh - ${LAB_BARS_HEIGHT}px); ${browser.isWebPage ? WEB_PAGE_LOOK : "border: 0"}`}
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
