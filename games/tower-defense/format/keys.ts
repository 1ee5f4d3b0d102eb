// A key stays with a sprite, level, wave, rule or action through every edit. It is never written to a file.
import type { Game } from "../given/game";
import { GAME, placesIn } from "./description";
import type { Data, Entry } from "./description";

function* itemsIn(entries: Entry[], data: Data): Generator<[item: Data, address: string]> {
  for (const place of placesIn(entries, data, []))
    if (place.entry.is === "list")
      for (const [index, item] of (place.data[place.entry.key] as Data[]).entries())
        yield [item, String([...place.address, index])];
}

/** For a game as it was read: each key is the item's address in its file. */
export function addKeys(game: Game): Game {
  for (const [item, address] of itemsIn(GAME, game as unknown as Data)) item.key ??= address;
  return game;
}

/** After an edit: what is new gets a key, and so does a copy, whose key still tells what it was copied from. */
export function renewKeys(game: Game): void {
  const taken = new Set<unknown>();
  for (const [item] of itemsIn(GAME, game as unknown as Data)) {
    if (item.key === undefined || taken.has(item.key))
      item.key = `${originOf(item)}#${Math.random().toString(36).slice(2)}`;
    taken.add(item.key);
  }
}

/** The address in the file of the item, or of its original; "" for one that is new. */
export function originOf({ key = "" }: Data): string {
  return String(key).split("#")[0];
}
