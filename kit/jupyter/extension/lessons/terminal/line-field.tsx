// Where a person types a line for their program.
import type { RefObject, VNode } from "preact";
import { useEffect } from "preact/hooks";

interface Props {
  field: RefObject<HTMLInputElement | null>;
  onLine(line: string): void;
  /** For Ctrl-D. */
  onEnd(): void;
}

type OnField = { currentTarget: HTMLInputElement };

export function LineField({ field, onLine, onEnd }: Props): VNode {
  const onKeyDown = (event: KeyboardEvent & OnField): void => {
    // JupyterLab would take some keys for its own.
    event.stopPropagation();
    const isEnd = event.ctrlKey && event.key === "d";
    if (event.isComposing || (event.key !== "Enter" && !isEnd)) return;
    event.preventDefault();
    if (isEnd) return onEnd();
    onLine(event.currentTarget.value);
    event.currentTarget.value = "";
  };
  // The field would join the lines of a text that is pasted.
  const onPaste = (event: ClipboardEvent & OnField): void => {
    const lines = (event.currentTarget.value + event.clipboardData?.getData("text")).split(/\r?\n/);
    if (lines.length === 1) return;
    event.preventDefault();
    event.currentTarget.value = lines.pop() as string;
    onLine(lines.join("\n"));
  };
  useEffect(() => {
    // Unless the student has gone on to type somewhere else.
    if (!document.activeElement?.closest(".cm-editor, input")) field.current?.focus();
  }, []);
  return (
    <input
      ref={field}
      aria-label="Your program's input"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
    />
  );
}
