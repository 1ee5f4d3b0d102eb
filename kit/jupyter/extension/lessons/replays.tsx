// "Which line drew this?" under the pictures in a notebook.
import type { IRenderMime } from "@jupyterlab/rendermime";
import { Widget } from "@lumino/widgets";
import { render } from "preact";
import type { VNode } from "preact";
import { loadFonts } from "../../../../grader/browser";
import { addReplayButton, Viewer } from "../../../../grader/report";
import type { Replay, SourceFile } from "../../../../grader";
import { REPLAY_TYPE } from "../../lesson-helpers/picture-type";
import type { Grading } from "../grading/grading";
import { loadPacks } from "../packs";
import { saveFiles } from "../saving/documents";

let fonts: Promise<void> | undefined;

async function viewerOf(replay: Replay, files: SourceFile[] = []): Promise<VNode> {
  await loadPacks("checks");
  await (fonts ??= loadFonts());
  const sourceLines = (file: string, line: number): string =>
    replay.lines?.[`${file}:${line}`] ??
    files.find(({ name }) => name === file)?.text.split("\n")[line - 1] ??
    "";
  return <Viewer replay={replay} sourceLines={sourceLines} />;
}

/** A check's picture has no lines yet, so its step is run again, with each call noting its line. */
async function viewerOfCheck(grading: Grading, card: HTMLElement): Promise<VNode | string> {
  const { assignment = "" } = card.closest<HTMLElement>("[data-assignment]")?.dataset ?? {};
  const { step, check } = card.dataset;
  await saveFiles();
  const result = await grading.grade(assignment, {
    step,
    visibleOnly: true,
    illustrated: true,
    withReplays: true,
  });
  if (result.status !== "graded") return result.message;
  const { pictures } = result.checks.find(({ id }) => id === check) ?? {};
  if (!pictures)
    return "Your files have changed since this picture was drawn. Run the check again.";
  const replay = pictures.find((picture) => picture.replay)?.replay;
  return replay
    ? viewerOf(replay, result.files)
    : "There is nothing to replay: this drawing has no calls, or thousands.";
}

export function addReplayButtons(root: HTMLElement, grading: Grading): void {
  for (const figure of root.querySelectorAll<HTMLElement>("figure[data-replay]:not(:has(button))"))
    addReplayButton(figure, () => viewerOf(JSON.parse(figure.dataset.replay as string) as Replay));
  for (const card of root.querySelectorAll<HTMLElement>("[data-check]:not(:has(.opens-replay))")) {
    const figure = card.querySelector("figure");
    if (figure) addReplayButton(figure, () => viewerOfCheck(grading, card));
  }
}

class PictureWithReplay extends Widget implements IRenderMime.IRenderer {
  public renderModel({ data }: IRenderMime.IMimeModel): Promise<void> {
    this.addClass("bullseye");
    this.addClass("jp-RenderedImage");
    // An output that is drawn again begins afresh.
    const holder = document.createElement("div");
    render(
      <img src={`data:image/png;base64,${data["image/png"] as string}`} alt="Your drawing" />,
      holder,
    );
    addReplayButton(holder, () => viewerOf(data[REPLAY_TYPE] as unknown as Replay));
    this.node.replaceChildren(holder);
    return Promise.resolve();
  }
}

/** It is safe for a notebook that is not trusted, since a replay is data, and is shown as text. */
export const pictureRenderer: IRenderMime.IRendererFactory = {
  safe: true,
  mimeTypes: [REPLAY_TYPE],
  createRenderer: () => new PictureWithReplay(),
};
