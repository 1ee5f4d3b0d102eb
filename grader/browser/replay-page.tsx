// The script of a report: it puts a button under each picture that can be replayed.
import type { Surface } from "../canvas/surface";
import { setHost } from "../host";
import type { Host } from "../host";
import { addReplayButton } from "../report/replay/opener";
import { Viewer } from "../report/replay/viewer";
import type { Replay } from "../result";
import { isBlank } from "./is-blank";
import { clock } from "./clock";

function surface(width: number, height: number): Omit<Surface, "encode"> {
  const image = Object.assign(document.createElement("canvas"), { width, height });
  return {
    image,
    ctx: image.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D,
  };
}

// A replay only paints and looks at pixels, and needs no more of a host.
setHost({ clock, isBlank, renderer: () => ({ surface }) } as unknown as Host);

/** The report lists the student's files anyway. */
function sourceLines(file: string, line: number): string {
  const listing = [...document.querySelectorAll<HTMLElement>("[data-file]")].find(
    ({ dataset }) => dataset.file === file,
  );
  return listing?.querySelectorAll(".line")[line - 1]?.textContent ?? "";
}

for (const figure of document.querySelectorAll<HTMLElement>("figure[data-replay]")) {
  const replay = (): Replay => JSON.parse(figure.dataset.replay as string) as Replay;
  addReplayButton(figure, async () => <Viewer replay={replay()} sourceLines={sourceLines} />);
}
