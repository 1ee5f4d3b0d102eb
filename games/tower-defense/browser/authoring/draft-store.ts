import type { Game } from "../../given";
import { recall, remember } from "../../../../kit/game-host/page/api";

const PREFIX = "bullseye tower-defense draft ";
const STORE = "drafts";

export interface Kept {
  id: string;
  time: number;
  game: Game;
}

/** @returns undefined where there is no database, or it refuses */
function inDatabase<Result>(
  work: (store: IDBObjectStore) => IDBRequest,
): Promise<Result | undefined> {
  return new Promise<Result | undefined>((resolve, reject) => {
    const opening = indexedDB.open(PREFIX.trim());
    opening.onerror = reject;
    opening.onupgradeneeded = (): unknown =>
      opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = (): void => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = (): void => resolve(request.result as Result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** Storage may be missing, as in a notebook's frame, or hold something damaged. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Every draft has a place of its own, so starting or opening a game never overwrites another. */
export class Shelf {
  private readonly drafts = new Map<string, Kept>();

  public async load(): Promise<void> {
    const keys =
      ifPossible(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    const small = keys.map((key) => ifPossible(() => JSON.parse(recall(key) ?? "") as Kept));
    for (const kept of [
      ...small,
      ...((await inDatabase<Kept[]>((store) => store.getAll())) ?? []),
    ]) {
      if (kept?.game && kept.time > (this.drafts.get(kept.id)?.time ?? 0))
        this.drafts.set(kept.id, kept);
    }
  }

  /** Newest first. */
  public list(): Kept[] {
    return [...this.drafts.values()].sort((first, second) => second.time - first.time);
  }

  /** localStorage is written at once but is small, so a game with large art goes to IndexedDB. @returns whether it will outlast a reload */
  public async keep(id: string, game: Game): Promise<boolean> {
    const kept = { id, game, time: Date.now() };
    this.drafts.set(id, kept);
    return (
      remember(PREFIX + id, JSON.stringify(kept)) ||
      (await inDatabase((store) => store.put(kept))) !== undefined
    );
  }

  public discard(id: string): void {
    this.drafts.delete(id);
    ifPossible(() => localStorage.removeItem(PREFIX + id));
    void inDatabase((store) => store.delete(id));
  }
}
