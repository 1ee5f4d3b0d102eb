// Moving about in the student's work. Like the focus, this goes by what is on the screen, so the page itself keeps it.
import type { Place } from "../../../grades/marks";
import { HIDDEN } from "./hide-name";

const LONGEST_QUOTE = 300;
/** What a comment can stand under. */
export const PLACES = ".line, .passage";

function pane(): HTMLElement {
  return document.getElementById("work") as HTMLElement;
}

function cursor(): HTMLElement | null {
  return pane().querySelector("[data-cursor]");
}

export function focusWork(): void {
  document.getElementById("work")?.focus({ preventScroll: true });
}

/** The words of a document that are selected, or else what is pointed at. */
export function chosenPlace(): Place | undefined {
  const selection = getSelection();
  const words = String(selection).replace(/\s+/g, " ").trim().slice(0, LONGEST_QUOTE);
  const start = words ? selection?.getRangeAt(0).startContainer : undefined;
  const holder = start instanceof Element ? start : start?.parentElement;
  const selected = holder?.closest<HTMLElement>(".passage");
  const chosen = selected ?? cursor();
  const file = chosen?.closest<HTMLElement>("section[data-file]");
  if (!chosen || !file) return undefined;
  const line = Number(
    chosen.dataset.line ?? [...file.querySelectorAll(PLACES)].indexOf(chosen) + 1,
  );
  const quote = selected && !words.includes(HIDDEN) ? words : undefined;
  return { file: file.dataset.file, line, quote };
}

export function pointAt(line: Element | undefined): void {
  if (!line) return;
  cursor()?.removeAttribute("data-cursor");
  line.setAttribute("data-cursor", "");
  line.scrollIntoView({ block: "nearest" });
}

/** Moves from the line pointed at, or begins at the first that is in sight. */
export function moveCursor(step: number): void {
  const lines = [...pane().querySelectorAll(PLACES)];
  getSelection()?.removeAllRanges();
  const { top, bottom } = pane().getBoundingClientRect();
  const isInSight = (line: Element): boolean =>
    line.getBoundingClientRect().bottom > top && line.getBoundingClientRect().top < bottom;
  const from = cursor();
  if (!from || !isInSight(from)) pointAt(lines.find(isInSight) ?? lines[0]);
  else pointAt(lines[Math.max(0, Math.min(lines.length - 1, lines.indexOf(from) + step))]);
}

export function moveSection(step: 1 | -1): void {
  const { top } = pane().getBoundingClientRect();
  const isAhead = (section: Element): boolean =>
    step * (section.getBoundingClientRect().top - top) > 30;
  const ahead = [...pane().querySelectorAll("section")].filter(isAhead);
  ahead.at(step > 0 ? 0 : -1)?.scrollIntoView();
}

export function scrollToTop(): void {
  pane().scrollTop = 0;
}

/** Brings the document into view that a part of the rubric is named after, such as review.md. */
export function showDocument(part: string): void {
  const documents = [...pane().querySelectorAll<HTMLElement>(".document")];
  documents.find(({ dataset }) => dataset.file?.split(".")[0] === part)?.scrollIntoView();
}
