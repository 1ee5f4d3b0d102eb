// What is typed and not yet saved. A save takes time that a closing tab does not have, and localStorage takes none.
import * as v from "valibot";
import { workId } from "../work/whose-work";

const cellSchema = v.object({ id: v.optional(v.string()), type: v.string(), source: v.string() });

const entrySchema = v.object({
  path: v.string(),
  typed: v.union([v.string(), v.array(cellSchema)]),
  time: v.number(),
  /** A digest of the text whose save was under way. That save may land after this typing, and still be older. */
  sending: v.optional(v.string()),
});

export type Unsaved = v.InferOutput<typeof entrySchema>;

export type Entry = Unsaved & { clear(): void };

const PREFIX = `bullseye unsaved ${JSON.stringify(workId())} `;

/** How the keys of this tab's entries begin. It is also the name of a lock, which the tab holds until it closes. */
const THIS_TAB = `${PREFIX}${Math.random()} `;

// A site without HTTPS has no locks. There, what a closed tab left waits for the next start.
void navigator.locks?.request(THIS_TAB, () => new Promise(() => undefined));

/** One document's place in the journal. Two tabs never share one. */
export class JournalSlot {
  private readonly key = THIS_TAB + Math.random();

  public write(unsaved: Unsaved): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(unsaved));
    } catch {
      // There is no room. The browser still warns before it closes a tab with unsaved typing.
      this.clear();
    }
  }

  public clear(): void {
    localStorage.removeItem(this.key);
  }
}

function entryAt(key: string): Unsaved[] {
  try {
    return [v.parse(entrySchema, JSON.parse(localStorage.getItem(key) ?? ""))];
  } catch {
    return [];
  }
}

/** The newest first. */
export function leftInJournal(keysStart: string = PREFIX): Entry[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(keysStart))
    .flatMap((key) =>
      entryAt(key).map((entry) => ({ ...entry, clear: (): void => localStorage.removeItem(key) })),
    )
    .sort((one, other) => other.time - one.time);
}

/** @param takeOver gets the entries of each other tab, when that tab closes */
export function whenOtherTabsClose(takeOver: (entries: Entry[]) => Promise<void>): void {
  const watched = new Set([THIS_TAB]);
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    const tab = key.slice(0, key.lastIndexOf(" ") + 1);
    if (watched.has(tab)) return;
    watched.add(tab);
    navigator.locks?.request(tab, () => takeOver(leftInJournal(tab))).catch(console.error);
  });
}
