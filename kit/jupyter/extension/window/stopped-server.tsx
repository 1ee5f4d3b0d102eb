// On the desktop: what the tab says once JupyterLab has been stopped in its terminal.
import { PageConfig, URLExt } from "@jupyterlab/coreutils";
import { ServerConnection } from "@jupyterlab/services";
import { render } from "preact";
import type { VNode } from "preact";
import { OPTIONS } from "../config";
import { leftInJournal } from "../saving/journal";

const POLL_MS = 2000;

/** Once it has been restarted, this tab's kernels are gone. */
let state: "running" | "stopped" | "restarted" = "running";

const banner = Object.assign(document.createElement("div"), {
  className: "bullseye-banner",
  role: "alert",
});

export function stoppedText(): string {
  const command = PageConfig.getOption(OPTIONS.startCommand);
  return `JupyterLab has stopped. To go on, type ${command} in the terminal again.`;
}

export function isServerGone(error: unknown): boolean {
  const isOfConnection =
    error instanceof ServerConnection.NetworkError ||
    (state === "stopped" && error instanceof ServerConnection.ResponseError);
  return isOfConnection && PageConfig.getOption(OPTIONS.startCommand) !== "";
}

export function assertServerRuns(): void {
  if (state === "stopped") throw new Error(stoppedText());
  if (state === "restarted") throw new Error("Reload this page first, to run cells again.");
}

function Notice(): VNode {
  if (state === "restarted")
    return (
      <>
        <b>JupyterLab is running again.</b> Close this tab if a new one has opened. If not,{" "}
        <a href="">reload this page</a>.
      </>
    );
  const safety =
    leftInJournal().length > 0
      ? "Your last typing is kept in this browser, and is saved when JupyterLab runs again."
      : "All your work is saved.";
  return (
    <>
      <b>JupyterLab has stopped.</b> {safety} To go on, open a terminal in the course's folder and
      type <code>{PageConfig.getOption(OPTIONS.startCommand)}</code>.
    </>
  );
}

async function answers(settings: ServerConnection.ISettings): Promise<boolean> {
  const address = URLExt.join(settings.baseUrl, "api/status");
  const response = await ServerConnection.makeRequest(address, {}, settings).catch(() => undefined);
  return response?.ok ?? false;
}

export async function watchServer(settings: ServerConnection.ISettings): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    // One request can fail for other reasons, as when the computer wakes up.
    const isUp = (await answers(settings)) || (await answers(settings));
    if (!isUp) state = "stopped";
    else if (state === "stopped") state = "restarted";
    if (state === "running") continue;
    render(<Notice />, banner);
    if (!banner.isConnected) document.body.append(banner);
  }
}
