import { html, Html } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { reportCss } from "../../../../grader/report";
import { notebookHost } from "../host";

/** @param data the same thing in one or more media types */
export function displayData(data: Record<string, unknown>): void {
  notebookHost().display({ data, metadata: {}, transient: {} }, false);
}

/** @param assignment the one whose files it names */
function htmlData(content: Content, assignment: string = ""): Record<string, string> {
  const markup = html`<style>${new Html(reportCss())}</style><div class="bullseye mathjax_ignore" data-assignment="${assignment}">${content}</div>`;
  return { "text/html": markup.markup };
}

export function display(content: Content, assignment?: string): void {
  displayData(htmlData(content, assignment));
}

/** Gives a function whose every call replaces what the last one showed. */
export function changingDisplay(): (content: Content) => void {
  const transient = { display_id: `${Date.now()} ${Math.random()}` };
  let calls = 0;
  return (content) =>
    notebookHost().display({ data: htmlData(content), metadata: {}, transient }, calls++ > 0);
}
