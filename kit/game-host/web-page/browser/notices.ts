// A frame has no console that a student would open, so what goes wrong is said on the page.
import { element } from "../../page/element";
import type { Stretch } from "../protocol";

const MOST_SHOWN = 3;
const LOOK = `padding: 8px 12px; white-space: pre-wrap;
  font: 14px/1.4 system-ui, sans-serif; color: #5c1600; background: #fff1e5; border-bottom: 2px solid #bc4c00`;

const said: string[] = [];
/** Outside the body, and with styles of its own, so that it and the student's page leave each other alone. */
const holder = document.createElement("bullseye-notice");
const root = holder.attachShadow({ mode: "open" });

function close(): void {
  said.length = 0;
  holder.remove();
}

export function notify(text: string): void {
  if (said.includes(text) || said.length === MOST_SHOWN) return;
  said.push(text);
  const button = element("button", { onclick: close }, "Close");
  const bar = element("div", { role: "alert" }, button, said.join("\n"));
  bar.setAttribute("style", LOOK);
  button.setAttribute("style", "float: right; margin-left: 1em");
  root.replaceChildren(bar);
  holder.setAttribute("style", "display: block; position: sticky; top: 0; z-index: 2147483647");
  // In a lesson, the foot of the frame is often out of sight.
  document.documentElement.insertBefore(holder, document.body);
}

function placeAt(pageLine: number, stretches: Stretch[]): string | undefined {
  const {
    file,
    line,
    start = 0,
  } = stretches.findLast((each) => each.file && each.start <= pageLine) ?? {};
  const own = Array.isArray(line) ? line[pageLine - start] : line && line + pageLine - start;
  return own ? `${file}, line ${own}` : undefined;
}

export function showErrors(stretches: Stretch[]): void {
  const show = (thrown: unknown, ...otherLines: number[]): void => {
    const stack = (thrown instanceof Error && thrown.stack) || "";
    const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
    const place = [...lines, ...otherLines].map((line) => placeAt(line, stretches)).find(Boolean);
    notify(`A script stopped with ${String(thrown)}${place ? `\nLook at ${place}.` : ""}`);
  };
  addEventListener("error", ({ error, message, lineno }) => show(error ?? message, lineno));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
}
