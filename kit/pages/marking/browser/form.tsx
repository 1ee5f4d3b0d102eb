import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMarking } from "./context";
import type { Draft } from "./drafts";
import { focusWork } from "./work-cursor";

interface FormProps {
  title: string;
  /** Without it, the form is only there to be read. */
  onSave?(): void;
  draft?: Pick<Draft<unknown>, "isRestored" | "discard">;
  children: ComponentChildren;
}

/** Enter saves it, and Escape closes it. */
export function Form({ title, onSave, draft, children }: FormProps): VNode {
  const { state, act } = useMarking();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    dialog.current?.close();
    focusWork();
    act(() => (state.form = undefined));
  };
  const save = (event: Event): void => {
    event.preventDefault();
    close();
    act(() => onSave?.());
    draft?.discard();
  };
  const discard = (): void => {
    draft?.discard();
    dialog.current?.querySelector<HTMLElement>("[autofocus]")?.focus();
  };
  const saveOnEnter = (event: KeyboardEvent): void => {
    const isTyping = (event.target as Element).matches("textarea, select") && !event.isComposing;
    if (event.key !== "Enter" || event.shiftKey || !isTyping) return;
    event.preventDefault();
    (event.currentTarget as HTMLFormElement).requestSubmit();
  };
  return (
    <dialog ref={dialog} aria-label={title} onCancel={close}>
      <form onSubmit={save} onKeyDown={saveOnEnter}>
        <h2>{title}</h2>
        {children}
        <p>
          {onSave && (
            <button>
              Save <kbd>Enter</kbd>
            </button>
          )}{" "}
          <button type="button" onClick={close}>
            {onSave ? "Cancel" : "Close"} <kbd>Esc</kbd>
          </button>
        </p>
        {draft?.isRestored && (
          <p class="quiet">
            This is what you typed before.{" "}
            <button type="button" onClick={discard}>
              Discard it
            </button>
          </p>
        )}
      </form>
    </dialog>
  );
}

export function numberIn(typed: string): number {
  return Number(typed.trim().replace(",", ".").replace(/^[−–]/, "-"));
}

export interface Tie {
  value: string;
  onInput(event: Event): void;
}

/** The attributes that tie a field to a text. */
export function tied(value: string, onType: (value: string) => void): Tie {
  return { value, onInput: ({ target }) => onType((target as HTMLInputElement).value) };
}

type NumberFieldProps = Tie &
  Pick<InputHTMLAttributes, "required" | "autofocus" | "disabled"> & {
    least: number;
    most: number;
  };

/** A browser's own field for numbers drops a decimal comma, and makes 25 of "2,5". */
export function NumberField({ least, most, ...attributes }: NumberFieldProps): VNode {
  const number = numberIn(attributes.value);
  const slip = number >= least && number <= most ? "" : `Type a number from ${least} to ${most}.`;
  const judge = (input: HTMLInputElement | null): void => input?.setCustomValidity(slip);
  return <input ref={judge} inputMode="decimal" autocomplete="off" {...attributes} />;
}
