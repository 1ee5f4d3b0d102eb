import type { FrameMessage } from "./bridge";

/**
 * In a notebook: lets Hand in have the page save its drafts as files, before anything is packed.
 * Call it once the page can do that.
 */
export function whenHandingIn(saveDrafts: () => Promise<void>): void {
  if (parent === window) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ ports }): void => {
    // The marking page answers with a refusal, which asks for nothing.
    const reply = ports.at(0);
    if (!reply) return;
    // What could not be saved is still a draft, and Hand in says so.
    void saveDrafts()
      .catch(console.error)
      .then(() => reply.postMessage("done"));
  };
  parent.postMessage({ bullseye: { type: "can-save-drafts" } } satisfies FrameMessage, "*", [
    port2,
  ]);
}
