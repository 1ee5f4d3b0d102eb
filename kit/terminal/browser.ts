import { spawn } from "node:child_process";
import { findProgram } from "../setup/programs.js";

/** Opens an address where there is a desktop to open it on. The caller prints it in any case. */
export function openInBrowser(address: string): void {
  const hasDesktop = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  const opener = findProgram({ darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open");
  if (hasDesktop && opener && process.stdout.isTTY) spawn(opener, [address], { stdio: "ignore", detached: true }).on("error", () => undefined).unref();
}
