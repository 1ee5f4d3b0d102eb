import { InputError } from "../../../../grader/base/errors";
import { html } from "../../../../grader/base/html";
import { workFolder } from "../../../common/current-course";
import { compileAnswer } from "../../../game-host/in-sandbox";
import { pageOf } from "../../../game-host/shells";
import { inTurn } from "../pending";
import { display, tslab } from "./output";

export function play(assignment: string): Promise<void> {
  return inTurn(async (signal) => {
    const browser = pageOf(assignment);
    try {
      const page = await browser.page(await compileAnswer(assignment, workFolder(assignment)));
      signal.throwIfAborted();
      // In a frame of its own the game gets the arrow keys, and cannot touch JupyterLab.
      tslab.display.html(
        html`<iframe title="${assignment}" sandbox="allow-scripts allow-downloads" srcdoc="${page}"
        style="width: 100%; max-width: ${browser.width}px; height: ${browser.height}px; border: 0"></iframe>`
          .markup,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      display(
        html`<div class="card"><b>Not yet: the game cannot run.</b><div class="code">${error.message}</div></div>`,
      );
    }
  });
}
