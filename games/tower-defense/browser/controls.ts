// The small controls that every screen uses.
import { element } from "bullseye-kit/game-page";
import { distanceBetween, FIELD_SIZE } from "../given";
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

export function popUp(title: string, content: HTMLElement): HTMLDialogElement {
  const close = button("Close", () => dialog.close());
  const dialog = dialogWith(title, box("row heading", element("h2", {}, title), close), content);
  return dialog;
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

const DOUBLE_CLICK = { ms: 500, pixels: 5 };

/** A click may put something else under the pointer. The second half of a double click is not meant for that. */
export function ignoreStrayClicks(): void {
  let first: { event: MouseEvent; pressed: Element | null } | undefined;
  const swallow = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
  };
  const onClick = (event: MouseEvent): void => {
    const pressed = (event.target as Element).closest("button");
    if (event.detail <= 1) first = { event, pressed };
    else if (first?.pressed && pressed !== first.pressed) swallow(event);
  };
  // A drawing acts as soon as the pointer is down, before the browser has counted the click.
  const onDown = (event: PointerEvent): void => {
    if (!first?.pressed || !(event.target instanceof HTMLCanvasElement)) return;
    const isSoon = event.timeStamp - first.event.timeStamp < DOUBLE_CLICK.ms;
    if (isSoon && distanceBetween(event, first.event) < DOUBLE_CLICK.pixels) swallow(event);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", onDown, { capture: true });
}
