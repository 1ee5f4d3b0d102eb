// A line under the editor with the nearest mark's message, for those who do not hover, or cannot.
import { forEachDiagnostic } from "@codemirror/lint";
import type { Diagnostic } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { showPanel } from "@codemirror/view";
import type { Panel } from "@codemirror/view";

type Placed = Diagnostic & { line: number };

/** The one on the cursor's line, or else the first that is not about style. */
function markToShow(state: EditorState): Placed | undefined {
  const all: Placed[] = [];
  forEachDiagnostic(state, (mark, from) =>
    all.push({ ...mark, from, line: state.doc.lineAt(from).number }),
  );
  const cursorLine = state.doc.lineAt(state.selection.main.head).number;
  return (
    all.find(({ line }) => line === cursorLine) ?? all.find(({ severity }) => severity !== "hint")
  );
}

export const messageBar = showPanel.of((view): Panel => {
  const dom = Object.assign(document.createElement("button"), {
    className: "bullseye-message",
    hidden: true,
  });
  dom.onclick = (): void => {
    view.dispatch({
      selection: { anchor: markToShow(view.state)?.from ?? 0 },
      scrollIntoView: true,
    });
    view.focus();
  };
  return {
    dom,
    update({ state }): void {
      const mark = markToShow(state);
      dom.hidden = !mark;
      dom.dataset.severity = mark?.severity;
      dom.textContent = mark
        ? `${mark.severity === "hint" ? "Style, line" : "Line"} ${mark.line}: ${mark.message}`
        : "";
    },
  };
});
