import { createPortal, render } from "preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Gives a viewer, or the reason that there is none. */
type Open = () => Promise<VNode | string>;

/** @param props.below the element that holds what it opens, which is made at the first press */
function ReplayButton({ open, below }: { open: Open; below: HTMLElement }): VNode {
  const [shown, setShown] = useState<VNode>();
  const [state, setState] = useState<"closed" | "busy" | "open">("closed");
  useLayoutEffect(() => {
    below.hidden = state !== "open";
    if (state === "open") below.scrollIntoView({ block: "nearest" });
  }, [state]);
  const toggle = async (): Promise<void> => {
    if (state === "busy") return;
    if (!shown) {
      setState("busy");
      const made = await open().catch((error: Error) => error.message);
      setShown(typeof made === "string" ? <p>{made}</p> : made);
    }
    setState(state === "open" ? "closed" : "open");
  };
  return (
    <>
      <button
        class="opens-replay"
        aria-expanded={state === "open"}
        aria-busy={state === "busy"}
        onClick={toggle}
      >
        Which line drew this?
      </button>
      {createPortal(shown, below)}
    </>
  );
}

/** Puts the button at the end of a figure in a finished page. */
export function addReplayButton(figure: HTMLElement, open: Open): void {
  const [place, below] = [document.createElement("span"), document.createElement("div")];
  // A notebook would take the arrow keys.
  for (const element of [place, below]) element.dataset.lmSuppressShortcuts = "true";
  figure.append(place);
  (figure.closest(".pictures") ?? place).after(below);
  render(<ReplayButton open={open} below={below} />, place);
}
