// "Step through it" in a notebook and in the panel's pages: on cards, under pictures, and as the output of `stepThrough`.
import type { IRenderMime } from "@jupyterlab/rendermime";
import { Widget } from "@lumino/widgets";
import { render } from "preact";
import { loadFonts } from "../../../../grader/browser";
import { stopsAtCompiling } from "../../../../grader";
import { addStepButton, addStepButtons, Viewer } from "../../../../grader/report";
import { unpacked } from "../../../../grader/trace";
import type { Trace } from "../../../../grader/trace";
import { REPLAY_TYPE, traceOfReplay } from "../../../../migrations/replays";
import type { Replay } from "../../../../migrations/replays";
import { TRACE_TYPE } from "../../lesson-helpers/output-types";
import type { Grading } from "../grading/grading";
import { loadPacks } from "../packs";
import { saveFiles } from "../saving/documents";

let fonts: Promise<void> | undefined;

/** A drawing may have text in it. */
async function withFonts(trace: Trace): Promise<Trace> {
  if (!trace.drawing) return trace;
  await loadPacks("checks");
  await (fonts ??= loadFonts());
  return trace;
}

/** A card has no steps yet, since most are never opened. So the grade that made it is run again, for them. */
async function traceOfCard(grading: Grading, card: HTMLElement): Promise<Trace | string> {
  const { assignment = "" } = card.closest<HTMLElement>("[data-assignment]")?.dataset ?? {};
  const { scope = card.dataset.step, check: only } = card.dataset;
  await saveFiles();
  const traces = { size: "large", only } as const;
  const options = { step: scope || undefined, visibleOnly: true, withoutStyle: true };
  const result = await grading.grade(assignment, { ...options, explained: true, traces });
  if (result.status !== "graded") return result.message;
  const check = result.checks.find(({ id }) => id === only);
  const trace = (check ?? result.crash)?.trace;
  if (trace) return withFonts(unpacked(trace));
  const isAsItWas = (check ? check.status === "failed" : result.crash) && !stopsAtCompiling(result);
  return isAsItWas
    ? "There are no steps to show: either none of your code ran, or the check is too long to follow."
    : "Your files have changed since this card was made. Run the check again.";
}

export function addSteppers(root: HTMLElement, grading: Grading): void {
  addStepButtons(root, withFonts);
  for (const card of root.querySelectorAll<HTMLElement>("[data-check]:not([data-no-steps])"))
    addStepButton(card, () => traceOfCard(grading, card));
  for (const figure of root.querySelectorAll<HTMLElement>("figure[data-replay]"))
    addStepButton(figure, () =>
      withFonts(traceOfReplay(JSON.parse(figure.dataset.replay as string) as Replay) as Trace),
    );
}

function traceIn(data: IRenderMime.IMimeModel["data"]): Trace {
  if (TRACE_TYPE in data) return unpacked((data[TRACE_TYPE] as { trace: string }).trace);
  return traceOfReplay(data[REPLAY_TYPE] as unknown as Replay) as Trace;
}

class StepsOutput extends Widget implements IRenderMime.IRenderer {
  public async renderModel({ data }: IRenderMime.IMimeModel): Promise<void> {
    // An output that is drawn again begins afresh.
    const holder = document.createElement("div");
    this.addClass("bullseye");
    this.node.replaceChildren(holder);
    if ("image/png" in data) {
      this.addClass("jp-RenderedImage");
      render(
        <img src={`data:image/png;base64,${data["image/png"] as string}`} alt="Your drawing" />,
        holder,
      );
      return addStepButton(holder, async () => withFonts(traceIn(data)));
    }
    holder.dataset.lmSuppressShortcuts = "true";
    render(<Viewer trace={await withFonts(traceIn(data))} />, holder);
  }
}

/** It is safe for a notebook that is not trusted, since a trace is data, and is shown as text. */
export const stepsRenderer: IRenderMime.IRendererFactory = {
  safe: true,
  mimeTypes: [TRACE_TYPE, REPLAY_TYPE],
  createRenderer: () => new StepsOutput(),
};
