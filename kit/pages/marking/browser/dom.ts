import { html } from "../../../../grader/base";
import type { Content, Html } from "../../../../grader/base";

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
    if (!hasSoundNumbers(form)) return;
    const typed = new FormData(form);
    form.dispatchEvent(new Event("saved"));
    close();
    save?.(typed);
    dispatchEvent(new Event("formsaved"));
  });
  form.addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).matches("textarea, select") && !event.isComposing;
    if (event.key !== "Enter" || event.shiftKey || !isTyping) return;
    event.preventDefault();
    form.requestSubmit();
  });
  document.body.append(dialog);
  dialog.showModal();
  return form;
}

/** A browser's own field for numbers drops a decimal comma, and makes 25 of "2,5". */
export function numberField(name: string, least: number, most: number, more?: Html): Html {
  return html`<input name="${name}" inputmode="decimal" autocomplete="off" data-least="${least}" data-most="${most}" ${more}>`;
}

export function numberIn(typed: FormDataEntryValue | null): number {
  return Number((typed as string).trim().replace(",", ".").replace(/^[−–]/, "-"));
}

/** Points at the first number that is none, or is out of its range. */
function hasSoundNumbers(form: HTMLFormElement): boolean {
  const fields = form.querySelectorAll<HTMLInputElement>(
    "input[data-most][type=text], input[data-most]:not([type])",
  );
  const wrong = [...fields].find(({ value, disabled, dataset: { least, most } }) => {
    const number = numberIn(value);
    return !disabled && !(number >= Number(least) && number <= Number(most));
  });
  if (!wrong) return true;
  wrong.setCustomValidity(`Type a number from ${wrong.dataset.least} to ${wrong.dataset.most}.`);
  wrong.reportValidity();
  wrong.addEventListener("input", () => wrong.setCustomValidity(""), { once: true });
  return false;
}

export function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}
