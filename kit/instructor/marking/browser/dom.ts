import { html } from "../../../../grader/base/html";
import type { Content, Html } from "../../../../grader/base/html";

const painted = new WeakMap<Element, string>();

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** Fills an element, unless it already shows this. The keyboard stays where it was. */
export function paint(target: HTMLElement, content: Content): void {
  const { markup } = html`${content}`;
  if (painted.get(target) === markup) return;
  const controls = (): HTMLElement[] => [...target.querySelectorAll<HTMLElement>("button, select")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  painted.set(target, markup);
  target.innerHTML = markup;
  if (focused >= 0) (controls().at(focused) ?? byId("work")).focus();
}

/** @param action the name of one in actions.ts */
export function button(action: string, label: Content, key?: string, value: string = ""): Html {
  return html`<button type="button" data-action="${action}" data-value="${value}">${label}${key && html` <kbd>${key}</kbd>`}</button>`;
}

export function say(text: string): void {
  byId("said").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** Enter saves it, and Escape closes it. */
export function openForm(
  title: string,
  fields: Content,
  save?: (typed: FormData) => void,
): HTMLFormElement {
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: title });
  paint(
    dialog,
    html`<form><h2>${title}</h2>${fields}<p>${save && html`<button>Save <kbd>Enter</kbd></button> `}<button type="button" name="leave">${save ? "Cancel" : "Close"} <kbd>Esc</kbd></button></p></form>`,
  );
  const form = dialog.querySelector("form") as HTMLFormElement;
  const close = (): void => {
    dialog.remove();
    byId("work").focus();
  };
  form.querySelector("[name=leave]")?.addEventListener("click", close);
  dialog.addEventListener("cancel", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = new FormData(form);
    close();
    save?.(typed);
  });
  form.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLTextAreaElement && !event.isComposing;
    if (event.key !== "Enter" || event.shiftKey || !isTyping) return;
    event.preventDefault();
    form.requestSubmit();
  });
  document.body.append(dialog);
  dialog.showModal();
  return form;
}

export function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}
