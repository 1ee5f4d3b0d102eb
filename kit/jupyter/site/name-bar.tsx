// Says whose work is open and whether it works offline, in the menu bar, where no layout hides it.
import { ILabShell } from "@jupyterlab/application";
import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { PageConfig } from "@jupyterlab/coreutils";
import { Button } from "../extension/window/dialogs";
import { PreactWidget } from "../extension/window/preact-widget";
import { saveDocuments } from "../extension/saving/documents";
import { offlineNote } from "./offline";
import { studentName } from "../extension/work/whose-work";
import { askAgain } from "./students";

async function switchStudent(): Promise<void> {
  await saveDocuments();
  askAgain(PageConfig.getOption("baseUrl"));
}

export const nameBarPlugin: JupyterFrontEndPlugin<void> = {
  id: "bullseye:name-bar",
  requires: [ILabShell],
  autoStart: true,
  activate(_app, shell: ILabShell): void {
    const bar = new PreactWidget(
      <>
        <div class="name">
          Work of <b>{studentName()}</b>
        </div>
        <Button onPress={switchStudent}>Switch student</Button>
      </>,
    );
    bar.id = "bullseye-student";
    bar.node.prepend(offlineNote);
    shell.add(bar, "top", { rank: 1000 });
  },
};
