import { Html, html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import { reportCss } from "../../../../grader/report/html-parts";

interface Display {
  html(markup: string): void;
  png(bytes: Uint8Array): void;
  gif(bytes: Uint8Array): void;
}

/** Loaded by name: its own types would bring an old TypeScript's along. */
export const tslab = require("tslab") as { display: Display; newDisplay(): Display };

export function display(content: Content, where: Display = tslab.display): void {
  where.html(
    html`<style>${new Html(reportCss())}</style><div class="bullseye">${content}</div>`.markup,
  );
}
