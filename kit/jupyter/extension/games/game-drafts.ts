// Has a game save its drafts as files. Only the game's own page knows how, so one is opened unseen if none is open.
import { WebWorker } from "../../../../grader/browser";
import type { CompiledHandIn } from "../../../../grader";
import type { CourseWork } from "../work/course-work";
import { frameRequestsDone, savingPortOf } from "./game-frames";
import { loadPacks } from "../packs";
import { hasUnsavedDraft, storeOf } from "../../../workspace/drafts";

/** A page that the student's code has frozen never answers. */
const PATIENCE_MS = 30_000;
const POLL_MS = 100;

async function saveIn(frame: HTMLIFrameElement): Promise<void> {
  let [isAsked, isDone] = [false, false];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => void (isDone = true);
  for (const end = Date.now() + PATIENCE_MS; !isDone && frame.isConnected && Date.now() < end;) {
    const port = savingPortOf(frame);
    if (port && !isAsked) {
      port.postMessage("save", [port2]);
      isAsked = true;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

async function pageOf({ grading }: CourseWork, assignment: string): Promise<string> {
  const worker = new WebWorker<CompiledHandIn>("gamePage", () =>
    loadPacks("course", "checks", "games", "gamePage"),
  );
  const compiled = await grading.compile(assignment);
  return worker.ask<string>(compiled).finally(() => worker.stop());
}

async function saveUnseen(courseWork: CourseWork, assignment: string): Promise<void> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.dataset.game = assignment;
  Object.assign(frame, { hidden: true, srcdoc: await pageOf(courseWork, assignment) });
  document.body.append(frame);
  await saveIn(frame).finally(() => frame.remove());
}

/** If this fails the draft stays unsaved, which packing then reports. */
export async function saveDrafts(courseWork: CourseWork, assignment: string): Promise<void> {
  await frameRequestsDone();
  if (!hasUnsavedDraft(await courseWork.work.snapshot(storeOf(assignment)), assignment)) return;
  const open = [...document.querySelectorAll("iframe")].find(
    (frame) => frame.dataset.game === assignment && savingPortOf(frame),
  );
  await (open ? saveIn(open) : saveUnseen(courseWork, assignment)).catch(console.error);
  await frameRequestsDone();
}
