// The button "Step through it". A script adds it, so a page whose scripts are taken out has no dead button.
import { createPortal, render } from "preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unpacked } from "../../trace/packing";
import type { Trace } from "../../trace/trace";
import { Viewer } from "./viewer";

/** Gives a trace, or the reason that there is none. */
export type Open = () => Promise<Trace | string>;

/** @param props.below the element that holds what it opens, which is fetched at the first press */
function StepButton({ open, below }: { open: Open; below: HTMLElement }): VNode {
  const [shown, setShown] = useState<Trace | string>();
  const [state, setState] = useState<"closed" | "busy" | "open">("closed");
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (state === "open") below.scrollIntoView({ block: "nearest" });
  }, [state]);
  const toggle = async (): Promise<void> => {
    if (state === "busy") return;
    if (state === "closed" && typeof shown !== "object") {
      setState("busy");
      setShown(await open().catch((error: Error) => error.message));
    }
    setState(state === "open" ? "closed" : "open");
  };
  const close = (): void => {
    setState("closed");
    button.current?.focus();
  };
  const content =
    typeof shown === "object" ? (
      <Viewer trace={shown} takesFocus onClose={close} />
    ) : (
      <p role="alert">{shown}</p>
    );
  return (
    <>
      <button
        ref={button}
        class="opens-stepper"
        aria-expanded={state === "open"}
        aria-busy={state === "busy"}
        onClick={toggle}
        onKeyDown={(event) => ["Enter", " "].includes(event.key) && event.stopPropagation()}
      >
        Step through it
      </button>
      {createPortal(state === "open" && content, below)}
    </>
  );
}

/** Puts the button at the end of a card or a figure in a finished page, unless it has one. */
export function addStepButton(holder: HTMLElement, open: Open): void {
  if (holder.querySelector(".opens-stepper")) return;
  const [place, below] = [document.createElement("div"), document.createElement("div")];
  // A notebook would take the arrow keys.
  for (const element of [place, below]) element.dataset.lmSuppressShortcuts = "true";
  holder.append(place);
  (holder.closest(".pictures") ?? place).after(below);
  render(<StepButton open={open} below={below} />, place);
}

/** For all that carries its trace with it. @param prepare what to do with a trace before it is shown */
export function addStepButtons(
  root: ParentNode,
  prepare: (trace: Trace) => Trace | Promise<Trace> = (trace): Trace => trace,
): void {
  for (const holder of root.querySelectorAll<HTMLElement>("[data-trace]"))
    addStepButton(holder, async () => prepare(unpacked(holder.dataset.trace as string)));
}
