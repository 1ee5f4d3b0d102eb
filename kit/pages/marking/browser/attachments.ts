// A student's game and documents. Neither ever runs with this page's origin.
import { script } from "../../../../grader/base";
import type { FrameReply } from "../../../game-host/page/bridge";
import { byId } from "./dom";
import type { MarkingState } from "./state";

const LEAVE = "leave the game";
/** A game would take the keys as it starts. They stay with marking until the marker turns to it, and Escape gives them back. */
const SHARES_KEYS = script(`{
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (how) { if (document.hasFocus()) focus.call(this, how); };
  addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("${LEAVE}", "*"));
}`);

/** The frame is heard on two matters only, and neither touches a mark. */
export function listenToGames(): void {
  addEventListener("message", ({ data, ports }) => {
    if (data === LEAVE && document.activeElement?.matches("iframe")) byId("work").focus();
    ports.at(0)?.postMessage({ error: "Nothing is kept here." } satisfies FrameReply);
  });
}

async function addFrame(
  { connection, student }: MarkingState,
  holder: HTMLElement,
  path: string,
  file: string,
): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), {
    title: `The student's ${path.slice(1)}`,
  });
  frame.sandbox.add("allow-scripts");
  try {
    const response = await connection.ask(path, { student: student.id, file });
    frame.srcdoc = (await response.text()).replace("<body>", `<body>${SHARES_KEYS.markup}`);
    holder.append(frame);
  } catch (error) {
    holder.textContent = (error as Error).message;
  }
}

/** Starts the game above the rest of the work, or stops it. */
export async function toggleGame(state: MarkingState, file: string): Promise<void> {
  const work = byId("work");
  const playing = work.querySelector<HTMLElement>(".playing");
  playing?.remove();
  if (playing?.dataset.file === file) return;
  const holder = Object.assign(document.createElement("section"), { className: "playing" });
  holder.dataset.file = file;
  holder.innerHTML = `<p class="quiet">Click the game, or press <kbd>G</kbd>, to play. <kbd>Esc</kbd> takes the keys back, and <kbd>g</kbd> closes it.</p>`;
  work.prepend(holder);
  work.scrollTop = 0;
  await addFrame(state, holder, "/game", file);
}

/** Once the marker has asked for it, every student's is shown, beside the facts of their game. */
export async function showPlaytest(state: MarkingState, file?: string): Promise<void> {
  const work = byId("work");
  work.querySelector(".playtest")?.remove();
  const asker = [...work.querySelectorAll<HTMLElement>("[data-action=playtest]")].find(
    ({ dataset }) => !file || dataset.value === file,
  );
  if (!asker || !state.showsPlaytests) return;
  const holder = Object.assign(document.createElement("div"), { className: "playtest" });
  asker.closest(".own-game")?.after(holder);
  await addFrame(state, holder, "/playtest", asker.dataset.value ?? "");
}

export function giveKeysToGame(): void {
  byId("work").querySelector<HTMLElement>(".playing iframe")?.focus();
}

/** A PDF opens in the browser's viewer, and anything else is downloaded. */
export async function openFile({ connection, student }: MarkingState, file: string): Promise<void> {
  const response = await connection.ask("/file", { student: student.id, file });
  const isPdf = /\.pdf$/i.test(file);
  const type = isPdf ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type }));
  const how = isPdf ? { target: "_blank", rel: "noopener" } : { download: file };
  const link = Object.assign(document.createElement("a"), { href });
  Object.assign(link, how);
  link.click();
}
