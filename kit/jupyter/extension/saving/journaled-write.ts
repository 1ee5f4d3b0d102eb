// For a file that has no editor, such as a game's draft: a write that a closing tab does not lose.
import { digest } from "../../../../grader/base";
import type { Work } from "../work/work";
import { JournalSlot } from "./journal";
import type { Unsaved } from "./journal";

/** By path: its place in the journal, and the latest text that is not yet stored. */
const waiting = new Map<string, { slot: JournalSlot; unsaved: Unsaved }>();

/** The journal has the text at once. @returns the work of storing it, for when its turn comes */
export function journaledWrite(work: Work, path: string, text: string): () => Promise<undefined> {
  const { slot = new JournalSlot(), unsaved: before } = waiting.get(path) ?? {};
  const unsaved = { path, typed: text, time: Date.now(), sending: before?.sending };
  waiting.set(path, { slot, unsaved });
  slot.write(unsaved);
  const isLatest = (): boolean => waiting.get(path)?.unsaved === unsaved;
  return async () => {
    // A later text has its own turn.
    if (!isLatest()) return undefined;
    unsaved.sending = digest(text);
    await work.write(path, new TextEncoder().encode(text));
    if (!isLatest()) return undefined;
    waiting.delete(path);
    slot.clear();
    return undefined;
  };
}
