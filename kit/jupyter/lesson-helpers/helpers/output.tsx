import type { ComponentChildren } from "preact";
import { markupOf, reportCss } from "../../../../grader/report";
import { notebookHost } from "../host";

/** @param data the same thing in one or more media types */
export function displayData(data: Record<string, unknown>): void {
  notebookHost().display({ data, metadata: {}, transient: {} }, false);
}

/** @param assignment the one whose files it names */
function htmlData(content: ComponentChildren, assignment: string = ""): Record<string, string> {
  const markup = markupOf(
    <div class="bullseye mathjax_ignore" data-assignment={assignment}>
      {content}
    </div>,
  );
  return { "text/html": `<style>${reportCss()}</style>${markup}` };
}

export function display(content: ComponentChildren, assignment?: string): void {
  displayData(htmlData(content, assignment));
}

/** Gives a function whose every call replaces what the last one showed. */
export function changingDisplay(assignment?: string): (content: ComponentChildren) => void {
  const transient = { display_id: `${Date.now()} ${Math.random()}` };
  let calls = 0;
  return (content) =>
    notebookHost().display(
      { data: htmlData(content, assignment), metadata: {}, transient },
      calls++ > 0,
    );
}
