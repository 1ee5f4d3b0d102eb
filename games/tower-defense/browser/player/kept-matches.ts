// Each draft may have one game in play, which outlasts the page.
import { forget, recall, remember } from "bullseye-kit/game-page";
import type { Draft } from "../authoring/draft";
import type { Match, MatchRecord } from "./match";

const PREFIX = "bullseye tower-defense playing ";

export interface KeptMatch {
  version: 1;
  record: MatchRecord;
  /** For the start screen, which does not play the record to learn it. */
  summary: { level: string; lives: number; hasProgress: boolean };
}

export function keptMatchOf({ record: { id } }: Draft): KeptMatch | undefined {
  try {
    const kept = JSON.parse(recall(PREFIX + id) ?? "") as KeptMatch;
    return kept.version === 1 && kept.record && kept.summary ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function forgetMatch({ record: { id } }: Draft): void {
  if (recall(PREFIX + id) !== null) forget(PREFIX + id);
}

/** A game that is over is forgotten. */
export function keepMatch(draft: Draft, { engine, record, hasProgress }: Match): void {
  if (engine.getStatus() !== "playing") return forgetMatch(draft);
  const summary = { level: engine.getLevelId(), lives: engine.execute(0).lives, hasProgress };
  const text = JSON.stringify({ version: 1, record, summary } satisfies KeptMatch);
  if (text !== recall(PREFIX + draft.record.id)) remember(PREFIX + draft.record.id, text);
}
