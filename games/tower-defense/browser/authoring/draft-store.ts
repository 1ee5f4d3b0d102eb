import {
  forget,
  openStorage,
  recall,
  remember,
  rememberedKeys,
  whenKept,
  whenRememberedElsewhere,
} from "bullseye-kit/game-page";
import { openDB } from "idb";
import type { IDBPDatabase } from "idb";
import { GAME, placesIn } from "../../format/description";
import type { Data } from "../../format/description";
import { addKeys } from "../../format/keys";
import { valueFromText } from "../../format/values";
import type { Game, Part } from "../../given";
import { Draft } from "./draft";
import type { StoredDraft } from "./draft";

const PREFIX = "bullseye tower-defense draft ";
const STORE = "drafts";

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

/** A draft may have been made while one of its parts was not loaded, which left that part's values as text. */
function withValues(game: Game, parts: Part[]): Game {
  for (const { entry, data } of placesIn(GAME, game as unknown as Data, parts)) {
    if (entry.is !== "value") continue;
    const held = data[entry.key] ?? entry.field.initial;
    data[entry.key] = typeof held === "string" ? valueFromText(entry.field, held) : held;
  }
  return addKeys(game);
}

/** All tabs share each draft. Starting or opening a game never overwrites another. */
export class DraftStore {
  /** Those that were never changed have the time 0, and are not stored. */
  private readonly drafts = new Map<string, Draft>();

  /** @param onElsewhere is called when another tab has changed any */
  public constructor(
    private readonly parts: Part[],
    private readonly onElsewhere: () => void,
  ) {}

  public async load(): Promise<void> {
    await openStorage();
    whenRememberedElsewhere((key, text) => {
      if (!key.startsWith(PREFIX)) return;
      if (text === null) this.drafts.delete(key.slice(PREFIX.length));
      else this.take(() => JSON.parse(text) as StoredDraft);
      this.onElsewhere();
    });
    for (const key of rememberedKeys().filter((each) => each.startsWith(PREFIX)))
      this.take(() => JSON.parse(recall(key) ?? "") as StoredDraft);
    const large = await inDatabase((database) => database.getAll(STORE) as Promise<StoredDraft[]>);
    for (const record of large ?? []) this.take(() => record);
  }

  /** Newest first. */
  public list(): Draft[] {
    const stored = [...this.drafts.values()].filter(({ record }) => record.time > 0);
    return stored.sort((first, second) => second.record.time - first.record.time);
  }

  /** @param stem from the same one, two tabs begin the same draft */
  public begin(stem: string, record: Omit<StoredDraft, "id" | "time">): Draft {
    let id = stem;
    while (this.drafts.get(id)?.record.time) id += "+";
    const draft = this.drafts.get(id) ?? this.add({ ...record, id, time: 0 });
    draft.record = { ...record, id, time: 0 };
    return draft;
  }

  public discard({ record: { id } }: Draft): void {
    this.drafts.delete(id);
    forget(PREFIX + id);
    void inDatabase((database) => database.delete(STORE, id));
  }

  private add(record: StoredDraft): Draft {
    const draft = new Draft(record, (changed) => this.keep(changed));
    this.drafts.set(record.id, draft);
    return draft;
  }

  private take(read: () => StoredDraft): void {
    ifPossible(() => {
      const stored = read();
      const record = { ...stored, game: withValues(stored.game, this.parts) };
      const known = this.drafts.get(record.id);
      if (!known) this.add(record);
      else if (record.time > known.record.time) known.takeFromElsewhere(record);
    });
  }

  /** localStorage is written at once but is small, so a game with large art goes to IndexedDB. @returns whether it will outlast a reload */
  private async keep(draft: Draft): Promise<boolean> {
    const { record } = draft;
    this.drafts.set(record.id, draft);
    return (
      (remember(PREFIX + record.id, JSON.stringify(record)) && (await whenKept())) ||
      (await inDatabase((database) => database.put(STORE, record))) !== undefined
    );
  }
}
