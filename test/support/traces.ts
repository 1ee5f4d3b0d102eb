import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Words } from "../../grader/report/stepper/words";
import { unpacked } from "../../grader/trace/packing";
import type { Trace } from "../../grader/trace/trace";
import { textOf } from "../../grader/trace/values";

/** What the viewer says at each step. */
export function sentencesOf(trace: Trace): string[] {
  return trace.steps.map((_step, index) =>
    renderToString(h(Words, { trace, index }))
      .replace(/<[^>]*>/g, "")
      .replaceAll("&quot;", '"')
      .replaceAll("&lt;", "<")
      .replaceAll("&amp;", "&"),
  );
}

export function traceOf(card: { trace?: string } | null | undefined): Trace {
  if (!card?.trace) throw new Error(`This has no trace: ${JSON.stringify(card)}`);
  return unpacked(card.trace);
}

/** The innermost call's variables at a step, as text. */
export function variablesAt({ steps }: Trace, index: number): Record<string, string> {
  const [{ variables, outside }] = steps.at(index)?.frames ?? [];
  return Object.fromEntries(
    [...variables, ...outside].map(([name, value]) => [name, textOf(value)]),
  );
}
