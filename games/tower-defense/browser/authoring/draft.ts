import type { TextForm } from "bullseye-kit/basics";
import { renewKeys } from "../../format/keys";
import type { Game } from "../../given";
import { withArt } from "../art-files";
import type { Art } from "../art-files";
import { copyOf, patched, patchesBetween } from "./history";
import type { Patch } from "./history";

const MOST_STEPS = 300;

export interface Version {
  game: Game;
  /** The text that it was opened from, with its comments. */
  source?: string;
}

/** What a draft knows of its file. None of it is a step of undo. */
export interface FileFacts {
  /** The user's own file that it came from, or was saved as. */
  fileName?: string;
  /** The id of that file, if `play` was given it. */
  place?: string;
  form?: TextForm;
  art?: Art;
}

/** The first release stored only the id, the time and the game. */
export interface StoredDraft extends Version, FileFacts {
  id: string;
  time: number;
  past?: Patch[][];
  future?: Patch[][];
  /** A digest of each text that it has been opened from or saved as, the latest last. */
  texts?: string[];
  isSaved?: boolean;
}

/** A game that is being edited, with its history. Every change is stored as it is made. */
export class Draft {
  /** Whether the latest change will outlast a reload. Absent until there is one. */
  public stored?: Promise<boolean>;
  /** Called when another tab has changed it. */
  public onElsewhere?: () => void;
  private lastGesture?: object;

  public constructor(
    public record: StoredDraft,
    private readonly keep: (draft: Draft) => Promise<boolean>,
  ) {}

  public get game(): Game {
    return this.record.game;
  }

  /** For showing and playing. */
  public get gameWithArt(): Game {
    return withArt(this.record.game, this.record.art);
  }

  public get canUndo(): boolean {
    return Boolean(this.record.past?.length);
  }

  public get canRedo(): boolean {
    return Boolean(this.record.future?.length);
  }

  private get version(): Version {
    return { game: this.record.game, source: this.record.source };
  }

  /** @param gesture changes in a row with the same one, such as a word's keystrokes or a drag, are undone together */
  public change(edit: (game: Game) => void, gesture?: object): void {
    const game = copyOf(this.game);
    edit(game);
    renewKeys(game);
    this.become({ ...this.version, game }, gesture);
  }

  /** One step, which can be undone like any other. */
  public become(next: Version, gesture?: object): void {
    if (patchesBetween(this.version, next).length === 0) return;
    const past = [...(this.record.past ?? [])];
    const goesOn = gesture !== undefined && gesture === this.lastGesture;
    const before = goesOn ? patched(this.version, past.pop() ?? []) : this.version;
    past.push(patchesBetween(next, before));
    this.update({ ...next, past: past.slice(-MOST_STEPS), future: [], isSaved: false });
    this.lastGesture = gesture;
  }

  public undo(): void {
    this.travel("past", "future");
  }

  public redo(): void {
    this.travel("future", "past");
  }

  /** @param isSaved whether the file's text is of the present version */
  public noteFile(fileName: string | undefined, digest: string, isSaved: boolean = true): void {
    const earlier = (this.record.texts ?? []).filter((other) => other !== digest);
    this.update({ fileName, texts: [...earlier, digest], isSaved });
  }

  /** New art joins the art that it has. */
  public learn(facts: FileFacts): void {
    const { record } = this;
    const next = { ...record, ...facts, art: { ...record.art, ...facts.art } };
    if (patchesBetween({ art: {}, ...record }, next).length > 0) this.update(next);
  }

  /** Stores it, though it may be unchanged. */
  public keepAsItIs(): void {
    if (this.record.time === 0) this.update({});
  }

  public takeFromElsewhere(record: StoredDraft): void {
    [this.record, this.lastGesture] = [record, undefined];
    this.onElsewhere?.();
  }

  private travel(from: "past" | "future", to: "past" | "future"): void {
    const { [from]: steps = [], [to]: others = [] } = this.record;
    if (steps.length === 0) return;
    const next = patched(this.version, steps[steps.length - 1]);
    const back = patchesBetween(next, this.version);
    this.update({
      source: undefined,
      ...next,
      [from]: steps.slice(0, -1),
      [to]: [...others, back],
      isSaved: false,
    });
  }

  private update(changes: Partial<StoredDraft>): void {
    this.record = { ...this.record, ...changes, time: Math.max(Date.now(), this.record.time + 1) };
    this.lastGesture = undefined;
    this.stored = this.keep(this);
  }
}
