import type { Address } from "../../format/description";
import type { Game, Part, Use } from "../../given";
import type { Figures } from "../../given/engine/live-level";

/** The figures of the game that is paused, which the author may change. */
export interface Live extends Figures {
  /** The key of the level in play. */
  level?: string;
}

/** What the pieces of the authoring page may ask of it. */
export interface EditorContext {
  readonly game: Game;
  readonly parts: Part[];
  readonly live?: Live;
  /** The content of an image or sound that came with the game, and any other name as it is. */
  artOf(name: string): string;
  /** What has stood at a part's address while this page was open, the latest first. */
  earlierUses(address: Address): Use[];
  playLevel(index: number): void;
  /** Changes the game and builds the form again. If the edit gives an address, that page is opened. */
  change(edit: (game: Game) => Address | void): void;
  /** Changes the game and leaves the form standing, for typing and dragging. */
  adjust(edit: (game: Game) => void, gesture: object): void;
  open(page: Address): void;
  /** Runs now and after every change, for as long as this form stands. */
  watch(refresh: () => void): void;
  /** A place for the problems at an address. */
  problemsAt(address: Address, control?: HTMLElement): HTMLElement;
  say(message: string): void;
}

/** "SpawnPointX" reads as "Spawn point X". */
export function wordsOf(tag: string): string {
  return tag.replace(
    /(?<=[a-z])[A-Z][a-z]*/g,
    (word) => ` ${word.length > 1 ? word.toLowerCase() : word}`,
  );
}

export function idOf(address: Address): string {
  return `at-${address.join("-")}`;
}
