// The small controls that every screen uses.
import { element } from "bullseye-kit/game-page";
import { FIELD_SIZE } from "../given";
import type { Game, Point } from "../given";

export function button(
  text: string,
  onclick: () => void,
  more: Partial<Omit<HTMLButtonElement, "style">> = {},
): HTMLButtonElement {
  return element("button", { onclick, ...more }, text);
}

export function box(
  className: string,
  ...children: (Node | string | false | undefined)[]
): HTMLDivElement {
  return element("div", { className }, ...children);
}

/** @param choices each a value with its words */
export function menu(
  choices: string[][],
  value: string,
  onChoose: (value: string) => void,
): HTMLSelectElement {
  const select = element(
    "select",
    { onchange: () => onChoose(select.value) },
    ...choices.map(([choice, words = choice]) => element("option", { value: choice }, words)),
  );
  select.value = value;
  return select;
}

/** Leaves unchanged text alone, or a screen reader would announce it on every frame. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Where on the field the pointer is, at whatever size the field is shown. */
export function pointOn(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return onField({
    x: ((clientX - left) * FIELD_SIZE) / width,
    y: ((clientY - top) * FIELD_SIZE) / height,
  });
}

export function onField({ x, y }: Point): Point {
  const within = (value: number): number => Math.round(Math.max(0, Math.min(FIELD_SIZE, value)));
  return { x: within(x), y: within(y) };
}

export function titleOf({ title }: Pick<Game, "title">): string {
  return title || "Untitled game";
}

function dialogWith(name: string, ...content: HTMLElement[]): HTMLDialogElement {
  const dialog = element("dialog", { ariaLabel: name, onclose: () => dialog.remove() }, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function popUp(title: string, content: HTMLElement): void {
  const close = button("Close", () => dialog.close());
  const dialog = dialogWith(title, box("row heading", element("h2", {}, title), close), content);
}

/** A notebook's frame may not use the browser's own confirm. */
export function ask(question: string, verb: string, go: () => void): void {
  const agree = (): void => {
    dialog.close();
    go();
  };
  const buttons = [
    button("Cancel", () => dialog.close()),
    button(verb, agree, { className: "danger" }),
  ];
  const dialog = dialogWith(question, element("p", {}, question), box("row choices", ...buttons));
}
