// A run of a program, as its user saw it.
import type { ComponentChildren, VNode } from "preact";
import { hasTyping, TYPED_LEGEND } from "../programs/dialogue-text";
import type { Columns, Dialogue, Feedback, ScreenLine } from "../result";

export function ScreenParts({ parts }: ScreenLine): VNode {
  return (
    <>
      {parts.map(({ kind, text }) => (
        <span class={kind}>{text}</span>
      ))}
    </>
  );
}

function marked(text: string = "", [from, to]: Columns): ComponentChildren {
  if (to === 0) return <i>{text}</i>;
  return [text.slice(0, from), <mark>{text.slice(from, to)}</mark>, text.slice(to)];
}

export function DialogueFacts(feedback: Feedback & { dialogue: Dialogue }): VNode {
  const { screen, marks, files } = feedback.dialogue;
  const row = (label: string, content: ComponentChildren): ComponentChildren => [
    <b>{label}</b>,
    <div class="code">{content}</div>,
  ];
  const lines = screen.map((line) => (
    <div class={line.isMarked ? "differs" : undefined}>
      <ScreenParts {...line} />
    </div>
  ));
  const legend = hasTyping(screen) && (
    <div class="legend">
      <span class="typed">This</span> {TYPED_LEGEND}.
    </div>
  );
  return (
    <div class="facts">
      {row("Ran", feedback.called)}
      {files && row("Files", files.join(", "))}
      {row("Screen", [<div class="screen">{lines}</div>, legend])}
      {marks && row("Expected", marked(feedback.expected, marks.expected))}
      {marks && row("Got", marked(feedback.got, marks.got))}
    </div>
  );
}
