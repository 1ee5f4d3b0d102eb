// Runs a cell once the files that it may use are saved.
import { runCell } from "@jupyterlab/notebook";
import type { INotebookCellExecutor } from "@jupyterlab/notebook";
import pLimit from "p-limit";
import { complain } from "../window/dialogs";
import { saveFiles } from "../saving/documents";
import { assertServerRuns } from "../window/stopped-server";

export interface CellHooks {
  before?(code: string): Promise<void>;
  /** @param cell as it is on the page, with its outputs */
  after?(cell: HTMLElement): void;
}

interface OutputArea {
  widgets: readonly unknown[];
  maxNumberOutputs: number;
  outputLengthChanged: { connect(listener: (area: OutputArea) => void): unknown };
}

let hooks: CellHooks = {};
const inTurn = pLimit(1);

export function aroundEachCell(chosen: CellHooks): void {
  hooks = chosen;
}

function unfold(area: OutputArea): void {
  // JupyterLab takes a higher limit only once it has folded some away.
  if (area.widgets.length > area.maxNumberOutputs) area.maxNumberOutputs = Infinity;
}

/** The kernel caps a cell's output. JupyterLab's own, lower limit would hide the notice of that, and "Stopped". */
function neverFold(area: OutputArea): void {
  area.outputLengthChanged.connect(unfold);
}

/** Cells keep their order, and one that is run while the kernel starts waits for it. */
export const cellExecutor: INotebookCellExecutor = {
  async runCell(options): Promise<boolean> {
    const { cell, sessionContext } = options;
    if (cell.model.type !== "code" || !sessionContext) return runCell(options);
    cell.inputArea?.setPrompt("*");
    const ready = inTurn(async () => {
      assertServerRuns();
      await saveFiles();
      await hooks.before?.(cell.model.sharedModel.getSource());
      if (sessionContext.kernelDisplayStatus === "initializing") await sessionContext.ready;
    });
    try {
      await ready;
    } catch (error) {
      // The cell would judge an old version.
      complain(error);
      cell.inputArea?.setPrompt("");
      return false;
    }
    if ("outputArea" in cell) neverFold(cell.outputArea as OutputArea);
    return runCell(options).finally(() => hooks.after?.(cell.node));
  },
};
