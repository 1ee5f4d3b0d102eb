// Completion and help. Jupyter counts a place in whole characters, and JavaScript counts an emoji as two.
import { printQuickInfo } from "./tslab";
import type { Executor } from "./tslab";

export interface Question {
  code: string;
  cursor_pos: number;
}

function offsetIn({ code, cursor_pos }: Question): number {
  return [...code].slice(0, cursor_pos).join("").length;
}

export function completionFor(question: Question, executor: Executor): object {
  const { start, end, candidates } = executor.complete(question.code, offsetIn(question));
  const place = (offset: number): number => [...question.code.slice(0, offset)].length;
  return {
    status: "ok",
    matches: candidates,
    cursor_start: place(start),
    cursor_end: place(end),
    metadata: {},
  };
}

export function inspectionOf(question: Question, executor: Executor): object {
  const info = executor.inspect(question.code, offsetIn(question));
  const data = info ? { "text/plain": printQuickInfo(info) } : {};
  return { status: "ok", found: Boolean(info), data, metadata: {} };
}
