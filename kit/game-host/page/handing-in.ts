import type { FrameMessage } from "./bridge";

/**
 * In a notebook: lets Hand in have the page save its drafts as files, before anything is packed.
 * Call it once the page can do that.
 */
export function whenHandingIn(saveDrafts: () => Promise<void>): void {
  if (parent === window) return;
  const { port1, port2 } = new MessageChannel();
  // What could not be saved is still a draft, and Hand in says so.
  port1.onmessage = ({ ports: [reply] }): void =>
    void saveDrafts()
      .catch(console.error)
      .then(() => reply.postMessage("done"));
  parent.postMessage({ bullseye: { type: "can-save-drafts" } } satisfies FrameMessage, "*", [
    port2,
  ]);
}
