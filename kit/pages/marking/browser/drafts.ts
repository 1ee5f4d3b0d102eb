// What is typed into a form outlasts Escape, a reload and a closed tab, until the form is saved.
import { html } from "../../../../grader/base";
import { fieldOf } from "./dom";

type Draft = [field: string, value: string][];

function fill(form: HTMLFormElement, draft: Draft): void {
  for (const [name, value] of draft) {
    const field = fieldOf(form, name) as HTMLInputElement | null;
    if (!field || field.type === "checkbox") continue;
    field.value = value;
    field.dispatchEvent(new Event("change"));
    field.dispatchEvent(new Event("input"));
  }
}

/** @param about what the form is for, and for whom */
export function keepDraft(form: HTMLFormElement, token: string, about: string): void {
  const key = `draft ${token} ${about}`;
  const typed = (): Draft => [...new FormData(form)] as Draft;
  const blank = typed();
  const kept = localStorage.getItem(key);
  form.addEventListener("input", () => {
    const text = JSON.stringify(typed());
    if (text === JSON.stringify(blank)) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  });
  form.addEventListener("saved", () => localStorage.removeItem(key));
  if (kept === null) return;
  fill(form, JSON.parse(kept) as Draft);
  const area = form.querySelector("textarea");
  area?.setSelectionRange(area.value.length, area.value.length);
  const note = html`<p class="quiet">This is what you typed before. <button type="button" name="discard">Discard it</button></p>`;
  form.insertAdjacentHTML("beforeend", note.markup);
  const discard = fieldOf(form, "discard");
  discard.addEventListener("click", () => {
    fill(form, blank);
    localStorage.removeItem(key);
    discard.parentElement?.remove();
    form.querySelector<HTMLElement>("[autofocus]")?.focus();
  });
}
