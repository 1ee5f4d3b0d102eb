import {
  forget,
  openStorage,
  recall,
  remember,
  rememberedKeys,
  whenKept,
} from "bullseye-kit/game-page";
import { openDB } from "idb";
import type { IDBPDatabase } from "idb";
import type { Game } from "../../given";

const PREFIX = "bullseye tower-defense draft ";
const STORE = "drafts";

export interface StoredDraft {
  id: string;
  time: number;
  game: Game;
}

/** @returns undefined where there is no database, or it refuses */
async function inDatabase<Result>(
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB(PREFIX.trim(), 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE, { keyPath: "id" }),
    });
    return await work(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** Storage may hold something damaged. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Every draft has a place of its own, so starting or opening a game never overwrites another. */
export class DraftStore {
  private readonly drafts = new Map<string, StoredDraft>();

  public async load(): Promise<void> {
    await openStorage();
    const keys = rememberedKeys().filter((key) => key.startsWith(PREFIX));
    const small = keys.map((key) => ifPossible(() => JSON.parse(recall(key) ?? "") as StoredDraft));
    for (const kept of [
      ...small,
      ...((await inDatabase((database) => database.getAll(STORE) as Promise<StoredDraft[]>)) ?? []),
    ]) {
      if (kept?.game && kept.time > (this.drafts.get(kept.id)?.time ?? 0))
        this.drafts.set(kept.id, kept);
    }
  }

  /** Newest first. */
  public list(): StoredDraft[] {
    return [...this.drafts.values()].sort((first, second) => second.time - first.time);
  }

  /** localStorage is written at once but is small, so a game with large art goes to IndexedDB. @returns whether it will outlast a reload */
  public async keep(id: string, game: Game): Promise<boolean> {
    const kept = { id, game, time: Date.now() };
    this.drafts.set(id, kept);
    return (
      (remember(PREFIX + id, JSON.stringify(kept)) && (await whenKept())) ||
      (await inDatabase((database) => database.put(STORE, kept))) !== undefined
    );
  }

  public discard(id: string): void {
    this.drafts.delete(id);
    forget(PREFIX + id);
    void inDatabase((database) => database.delete(STORE, id));
  }
}
