import { Dialog, Notification, showDialog } from "@jupyterlab/apputils";
import { Widget } from "@lumino/widgets";
import { html, messageOf } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { isServerGone, stoppedText } from "./stopped-server";

const REPEAT_MS = 2000;

let lastComplaint = { text: "", time: 0 };

export function htmlWidget(content: Content, className: string = "bullseye"): Widget {
  const widget = new Widget();
  widget.node.innerHTML = html`<div class="${className}">${content}</div>`.markup;
  return widget;
}

export async function tell(title: string, body: Widget | Content): Promise<void> {
  await showDialog({
    title,
    body: body instanceof Widget ? body : htmlWidget(body),
    buttons: [Dialog.okButton({ label: "Close" })],
  });
}

export function timeText(time: number): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
}

export function troubleText(error: unknown): string {
  return isServerGone(error) ? stoppedText() : messageOf(error);
}

export function complain(error: unknown): void {
  console.error(error);
  const text = troubleText(error);
  // Each cell of a "Run All" would say the same.
  if (text === lastComplaint.text && Date.now() - lastComplaint.time < REPEAT_MS) return;
  lastComplaint = { text, time: Date.now() };
  Notification.error(text, { autoClose: 15_000 });
}

export function button(label: string, action: () => unknown): HTMLButtonElement {
  const made = Object.assign(document.createElement("button"), {
    className: "bullseye-button",
    textContent: label,
  });
  made.onclick = async (): Promise<void> => {
    // Not `disabled`, which would lose the keyboard's place.
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    await Promise.resolve().then(action).catch(complain);
    made.ariaBusy = "false";
  };
  return made;
}

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([bytes as BlobPart], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function printPage(page: string): void {
  document.querySelector("iframe.bullseye-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "bullseye-print",
    srcdoc: page,
  });
  frame.sandbox.add("allow-modals", "allow-same-origin");
  frame.onload = (): void => frame.contentWindow?.print();
  document.body.append(frame);
}
