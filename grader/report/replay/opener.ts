import type { Viewer } from "./viewer";

/** The button under a picture. What it opens is made at the first press. */
export function replayButton(open: () => Promise<Viewer | string>): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), {
    className: "opens-replay",
    textContent: "Which line drew this?",
    ariaExpanded: "false",
  });
  let shown: HTMLElement | undefined;
  button.onclick = async (): Promise<void> => {
    if (button.ariaBusy === "true") return;
    const isOpening = button.ariaExpanded === "false";
    if (!shown) {
      button.ariaBusy = "true";
      const made = await open().catch((error: Error) => error.message);
      shown =
        typeof made === "string"
          ? Object.assign(document.createElement("p"), { textContent: made })
          : made.root;
      button.ariaBusy = "false";
      (button.closest(".pictures") ?? button).after(shown);
    }
    [shown.hidden, button.ariaExpanded] = [!isOpening, String(isOpening)];
    if (isOpening) shown.scrollIntoView({ block: "nearest" });
  };
  return button;
}
