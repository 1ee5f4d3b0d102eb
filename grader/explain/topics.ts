// A hint is its author's free text, so only its words can tell which kind of mistake it means.
import type { RepairKind } from "./code-map";

const WHEN = /\b(before|after|first|earlier|later|order|once)\b/i;
const LASTS = /chang|afresh|cop(y|ies)|second|again|shar(e|ing)/i;

const TOPICS: Partial<Record<RepairKind, RegExp>> = {
  sort: /\bsort|\bas text/i,
  truthiness: /\b0\b|zero|empty|\bfalse/i,
  binding: /"this"|\bbind|its object|arrow/i,
  lasting: LASTS,
  shared: /afresh|cop(y|ies)|second|shar(e|ing)|its own|static|outside|\bnew (game|object)/i,
  order: /\b(before|after|first|order)\b/i,
  scale: /\b(half|halve|twice|double|diameter)/i,
  moved: WHEN,
  early: WHEN,
};

export function speaksOf(hint: string | undefined, kind: string): boolean {
  return TOPICS[kind as RepairKind]?.test(hint ?? "") ?? false;
}
