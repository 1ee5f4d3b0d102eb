// Gives the games in notebooks a place in the student's work to keep things, and the whole window to be played in.
import { render } from "preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import pLimit from "p-limit";
import { hasEnding } from "../../../../grader";
import { bytesInForm, keepCopy, textFormOf, textIn } from "../../../../grader/base";
import type { TextForm } from "../../../../grader/base";
import type { Assignment } from "../../../../grader";
import type {
  FrameMessage,
  FrameNews,
  FrameReply,
  FrameRequest,
  FrameStorage,
} from "../../../game-host/page/bridge";
import { journaledWrite } from "../saving/journaled-write";
import { workId } from "../work/whose-work";
import { keptValues, storeFileOf, storeOf } from "../../../workspace/drafts";
import { OWN_FOLDER } from "../../../workspace/record";
import type { CourseWork } from "../work/course-work";
import { Button, troubleText } from "../window/dialogs";
import { mediaNamedIn } from "./game-media";
import { reloadDocument } from "../saving/documents";
import type { Work } from "../work/work";

type Answer = () => Promise<FrameStorage | string | undefined>;

/** The text of each attachment as a game last read or wrote it. */
const knownToGames = new Map<string, string>();
const savingPorts = new WeakMap<object, MessagePort>();
const inTurn = pLimit(1);

function isAttachment({ attachments }: Assignment, name: string): boolean {
  return /^[^./\\%][^/\\%]*$/.test(name) && hasEnding(name, ...attachments);
}

async function storageOf(work: Work, assignment: Assignment): Promise<FrameStorage> {
  const [store, own] = await Promise.all([
    work.snapshot(storeOf(assignment.name)),
    work.snapshot(assignment.name),
  ]);
  const names = own.filesIn(assignment.name).filter((name) => isAttachment(assignment, name));
  const files = names.map((name) => ({ name, text: textIn(own, `${assignment.name}/${name}`) }));
  for (const { name, text } of files) knownToGames.set(`${assignment.name}/${name}`, text);
  return {
    values: keptValues(store, assignment.name),
    files: files.map((file) => ({
      ...file,
      form: textFormOf(own.read(`${assignment.name}/${file.name}`)),
    })),
    media: mediaNamedIn(
      files.map(({ text }) => text),
      own.files,
      assignment.name,
    ),
  };
}

/**
 * The student's code runs in the frame too, so it may write nothing but attachments, and what it replaces is kept.
 * @returns where it went, as a sentence
 */
async function save(
  work: Work,
  assignment: Assignment,
  name: string,
  text: string,
  form?: TextForm,
): Promise<string> {
  if (!isAttachment(assignment, name))
    throw new Error(`${assignment.title} takes no file such as ${name}.`);
  const path = `${assignment.name}/${name}`;
  const keptAs = await work.change((copy) => {
    const before = copy.kindOf(path) ? textIn(copy, path) : text;
    const isByHand = before !== knownToGames.get(path);
    const place = isByHand ? path : `${OWN_FOLDER}/before/${path}`;
    const kept = before !== text && keepCopy(copy, place, copy.read(path));
    copy.write(path, bytesInForm(text, form));
    return isByHand && kept;
  });
  knownToGames.set(path, text);
  await reloadDocument(path);
  const said = `Saved as ${path}, with the rest of your work.`;
  return keptAs
    ? `${said} It had been changed elsewhere, and that version is kept as ${keptAs}.`
    : said;
}

function answerTo(request: FrameRequest, work: Work, assignment: Assignment): Answer {
  if (request.type === "keep") {
    const { key, text } = request;
    return journaledWrite(
      work,
      storeFileOf(assignment.name, String(key)),
      JSON.stringify([key, text]),
    );
  }
  if (request.type === "save")
    return () => save(work, assignment, String(request.name), String(request.text), request.form);
  return () => storageOf(work, assignment);
}

/** Settles once all that games have asked so far is done. */
export function frameRequestsDone(): Promise<void> {
  return inTurn(() => undefined);
}

/** @returns undefined unless the frame's page has offered to save its drafts */
export function savingPortOf({ contentWindow }: HTMLIFrameElement): MessagePort | undefined {
  return contentWindow ? savingPorts.get(contentWindow) : undefined;
}

/** Tells every frame of a game but the one that kept it. */
function tellFrames(game: string, news: FrameNews, keeper?: unknown): void {
  for (const { dataset, contentWindow } of document.querySelectorAll("iframe"))
    if (dataset.game === game && contentWindow !== keeper) contentWindow?.postMessage(news, "*");
}

export function serveGameFrames({ outline, work }: CourseWork): void {
  const otherTabs = new BroadcastChannel(`bullseye games ${workId()}`);
  otherTabs.onmessage = ({ data }: MessageEvent<[string, FrameNews]>): void => tellFrames(...data);
  addEventListener(
    "message",
    ({ source, data, ports: [port] }: MessageEvent<Partial<FrameMessage> | null>) => {
      const frames = [...document.querySelectorAll<HTMLIFrameElement>("iframe[data-game]")];
      const game = frames.find(({ contentWindow }) => contentWindow === source)?.dataset.game;
      const assignment = outline.assignments.find(({ name }) => name === game);
      const request = data?.bullseye;
      if (!assignment || !request || !port) return;
      if (request.type === "can-save-drafts") return void savingPorts.set(source as Window, port);
      const reply = (message: FrameReply): void => port.postMessage(message);
      // At once, so that the frame can tell JupyterLab from a client that will never answer.
      port.postMessage("heard");
      if (request.type === "keep") {
        tellFrames(assignment.name, { kept: request }, source);
        otherTabs.postMessage([assignment.name, { kept: request }]);
      }
      inTurn(answerTo(request, work, assignment)).then(
        (value) => reply({ value }),
        (error: unknown) => reply({ error: troubleText(error) }),
      );
    },
  );
}

/** A popover covers the window without moving the frame, which would start its game again. */
function SizeButton({ frame }: { frame: HTMLIFrameElement }): VNode {
  const [isFilling, setFilling] = useState(false);
  const toggle = (): void => {
    const output = frame.parentElement as HTMLElement;
    const willFill = output.classList.toggle("bullseye-game");
    output.popover = willFill ? "manual" : null;
    // Before version 17, Safari has no popovers. There the game fills the lesson's side of the window.
    if (willFill) output.showPopover?.();
    setFilling(willFill);
    frame.focus();
  };
  return <Button onPress={toggle}>{isFilling ? "Back to the lesson" : "Fill the window"}</Button>;
}

export function addGameButtons(root: HTMLElement): void {
  for (const frame of root.querySelectorAll<HTMLIFrameElement>(
    "iframe[data-game]:not(:has(+ p))",
  )) {
    const row = document.createElement("p");
    render(<SizeButton frame={frame} />, row);
    frame.after(row);
  }
}
