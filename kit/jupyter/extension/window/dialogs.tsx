import { Dialog, Notification, showDialog } from "@jupyterlab/apputils";
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../../grader/base";
import { PreactWidget } from "./preact-widget";
import { isServerGone, stoppedText } from "./stopped-server";

const REPEAT_MS = 2000;

let lastComplaint = { text: "", time: 0 };

export function dialogBody(content: ComponentChildren): PreactWidget {
  return new PreactWidget(<div class="bullseye">{content}</div>);
}

export async function tell(title: string, body: ComponentChildren): Promise<void> {
  await showDialog({
    title,
    body: dialogBody(body),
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

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress(): unknown;
}

/** It takes no second press until the first is done, and complains of any failure. */
export function Button({ onPress, ...attributes }: ButtonProps): VNode {
  const [isBusy, setBusy] = useState(false);
  const press = async (): Promise<void> => {
    // Not `disabled`, which would lose the keyboard's place.
    if (isBusy) return;
    setBusy(true);
    await Promise.resolve().then(onPress).catch(complain);
    setBusy(false);
  };
  return <button class="bullseye-button" aria-busy={isBusy} onClick={press} {...attributes} />;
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
