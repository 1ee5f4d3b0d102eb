import type { Address, Data } from "../../format/description";
import type { Game } from "../../given";
import type { DraftStore } from "./draft-store";

const MOST_STEPS = 500;

/** Unlike structuredClone, this shares strings, so the history holds each image only once. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return (value as unknown[]).map(copyOf) as Value;
  return typeof value === "object" && value !== null
    ? (Object.fromEntries(
        Object.entries(value as Data).map(([key, inner]) => [key, copyOf(inner)]),
      ) as Value)
    : value;
}

export function valueAt<Value = unknown>(game: Game, address: Address): Value {
  return address.reduce<unknown>((data, key) => (data as Data | undefined)?.[key], game) as Value;
}

export function setAt(game: Game, address: Address, value: unknown): void {
  const [data, key] = [valueAt<Data>(game, address.slice(0, -1)), address[address.length - 1]];
  if (value === undefined) delete data[key];
  else data[key] = value;
}

/** A game that is being edited, with its history. Every change is stored as it is made. */
export class Draft {
  /** Whether the latest change will outlast a reload. Absent until there is one. */
  public stored?: Promise<boolean>;
  private readonly past: Game[] = [];
  private future: Game[] = [];
  private lastGesture?: object;

  public constructor(
    private present: Game,
    private readonly draftStore: DraftStore,
    private readonly id: string = `${Date.now()}-${Math.random().toString(36).slice(2)}`,
  ) {}

  public get game(): Game {
    return this.present;
  }

  public get canUndo(): boolean {
    return this.past.length > 0;
  }

  public get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** @param gesture changes in a row with the same one, such as a word's keystrokes or a drag, are undone together */
  public change(edit: (game: Game) => void, gesture?: object): void {
    const next = copyOf(this.present);
    edit(next);
    if (!gesture || gesture !== this.lastGesture) this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.become(next, gesture);
  }

  public undo(): void {
    this.travel(this.past, this.future);
  }

  public redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.present);
    this.become(game);
  }

  private become(game: Game, gesture?: object): void {
    [this.present, this.lastGesture] = [game, gesture];
    this.stored = this.draftStore.keep(this.id, game);
  }
}
