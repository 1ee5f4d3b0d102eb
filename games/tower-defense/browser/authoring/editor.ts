import { counted } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import type { Problem } from "../../format/validate";
import type { Game, Part, Use } from "../../given";
import { resolved } from "../art-files";
import { box, button, setText, titleOf } from "../controls";
import { errorIn, missingRoadIn, problemsIn } from "../problems";
import type { Draft } from "./draft";
import { idOf } from "./editor-context";
import type { EditorContext, Live } from "./editor-context";
import { nameOf, pageForm, pageOf } from "./forms";
import { valueAt } from "./history";
import { outlineOf } from "./outline";

export interface EditorExits {
  leave(): void;
  /** @param level the key of the one level to play */
  play(level?: string): void;
  open(): void;
  /** @returns where it went, as a sentence */
  save(): Promise<string>;
  playtest(): void;
  /** Present while a game in play is waiting for the edits. */
  paused?: {
    live: Live;
    /** The key of its level, if that is played alone. */
    level?: string;
    goOn(): void;
  };
}

/** The authoring page: a toolbar, the outline, one page of forms, and the game's problems. */
export class Editor implements EditorContext {
  public readonly root: HTMLElement;
  public readonly live?: Live;
  private readonly title = element("h1");
  private readonly storage = element("small");
  private readonly notice = element("p", { className: "notice", role: "status" });
  private readonly outline = element("nav", { ariaLabel: "Outline" });
  private readonly form = element("section", { className: "form", ariaLabel: "Form" });
  private readonly summary = element("section", { className: "summary", ariaLabel: "Problems" });
  private readonly undo = button("Undo", () => this.travel("undo"));
  private readonly redo = button("Redo", () => this.travel("redo"));
  private readonly uses = new Map<string, Use[]>();
  private isSaving = false;
  private page: Address = [];
  private problems: Problem[] = [];
  private watchers: (() => void)[] = [];

  /** @param page the one to begin on */
  public constructor(
    private readonly draft: Draft,
    public readonly parts: Part[],
    private readonly exits: EditorExits,
    page: Address = [],
  ) {
    const { leave, play, open, playtest, paused } = exits;
    const goOn = paused?.goOn;
    this.live = paused?.live;
    draft.onElsewhere = (): void => {
      if (!this.root.isConnected) return;
      this.open(this.page);
      this.say("This game was changed in another tab, and now shows those changes.");
    };
    const save = (): void => void this.save();
    this.root = element(
      "main",
      { className: "editor" },
      element(
        "header",
        {},
        box("name", this.title),
        this.undo,
        this.redo,
        button("Open", open),
        button("Save", save),
        button("Menu", leave),
        button("Playtest", () => this.ifPlayable(playtest)),
        button(
          goOn ? "Restart" : "Play",
          () => this.ifPlayable(() => play(paused?.level), paused?.level),
          {
            className: goOn ? "" : "main",
          },
        ),
        goOn &&
          button("Continue", () => this.ifPlayable(() => this.ifOnRoads(goOn), paused?.level), {
            className: "main",
          }),
      ),
      this.outline,
      box("work", this.notice, this.form, this.summary, element("footer", {}, this.storage)),
    );
    this.root.onkeydown = (event): void => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (key === "s") save();
      else if (key === "z" || key === "y")
        this.travel(key === "y" || event.shiftKey ? "redo" : "undo");
      else return;
      event.preventDefault();
    };
    this.open(page);
    if (goOn)
      this.say(
        `The game is paused, with ${counted(this.live?.lives ?? 0, "life", "lives")} and ${counted(Math.floor(this.live?.resources ?? 0), "coin")}. Change what you like, then press Continue.`,
      );
    else if (this.game.levels.length === 0)
      this.say(
        "To begin, press + enemy, + tower and + level. Then click on the field to draw the level's road.",
      );
  }

  public get game(): Game {
    return this.draft.game;
  }

  public get shownPage(): Address {
    return this.page;
  }

  public artOf(name: string): string {
    return resolved(name, this.draft.record.art);
  }

  public earlierUses(address: Address): Use[] {
    const owner = valueAt<{ key?: string }>(this.game, address.slice(0, -1));
    const place = `${owner.key} ${address.at(-1)}`;
    if (!this.uses.has(place)) this.uses.set(place, []);
    return this.uses.get(place) as Use[];
  }

  public playLevel(index: number): void {
    const { key } = this.game.levels[index];
    this.ifPlayable(() => this.exits.play(key), key);
  }

  public change(edit: (game: Game) => Address | void): void {
    let next = this.page;
    this.draft.change((game) => (next = edit(game) ?? next));
    this.open(next);
  }

  public adjust(edit: (game: Game) => void, gesture: object): void {
    this.draft.change(edit, gesture);
    this.refresh();
  }

  public open(page: Address): void {
    // An undo may have taken away the very thing that was being shown.
    if (valueAt(this.game, page) === undefined) return this.open(page.slice(0, -2));
    const [focusedId, scrollTop] = [
      document.activeElement?.id ?? "",
      String(page) === String(this.page) ? this.form.scrollTop : 0,
    ];
    [this.page, this.watchers] = [page, []];
    this.form.replaceChildren(...pageForm(this, page));
    this.refresh();
    this.form.scrollTop = scrollTop;
    if (!this.root.contains(document.activeElement))
      (document.getElementById(focusedId) ?? this.root).focus({ preventScroll: true });
  }

  public watch(refresh: () => void): void {
    this.watchers.push(refresh);
  }

  public problemsAt(address: Address, control?: HTMLElement): HTMLElement {
    const place = element("div", { className: "problems", id: `${idOf(address)}-problems` });
    control?.setAttribute("aria-describedby", place.id);
    this.watch(() => {
      const here = this.problems.filter((problem) => String(problem.address) === String(address));
      place.replaceChildren(
        ...here.map(({ severity, message }) => element("p", { className: severity }, message)),
      );
      control?.setAttribute(
        "aria-invalid",
        String(here.some(({ severity }) => severity === "error")),
      );
    });
    return place;
  }

  public say(message: string): void {
    this.notice.textContent = message;
  }

  private async save(): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const message = await this.exits.save().catch((error: Error) => `Not saved. ${error.message}`);
    this.isSaving = false;
    this.refresh();
    this.say(message);
  }

  private travel(way: "undo" | "redo"): void {
    this.draft[way]();
    this.open(this.page);
  }

  /** @param level the key of a level that is played alone, which other levels' errors do not stop */
  private ifPlayable(go: () => void, level?: string): void {
    const error = errorIn(this.game, this.problems, level);
    if (!error) return go();
    this.reveal(error.address);
    this.say("A game with errors cannot be played. Fix this one first.");
  }

  private ifOnRoads(go: () => void): void {
    const missing = missingRoadIn(this.game, this.live?.level);
    if (!missing) return go();
    this.reveal(missing);
    this.say("This wave has no road, so its enemies would get through at once. Draw one first.");
  }

  private reveal(address: Address): void {
    this.open(pageOf(address));
    document.getElementById(idOf(address))?.focus();
  }

  private refresh(): void {
    const { game, draft } = this;
    this.problems = problemsIn(draft.gameWithArt, this.parts);
    this.say("");
    this.title.textContent = titleOf(game);
    [this.undo.disabled, this.redo.disabled] = [!draft.canUndo, !draft.canRedo];
    this.outline.replaceChildren(...outlineOf(this, this.page, this.problems));
    this.summary.replaceChildren(
      ...this.problems.map(({ severity, address, message }) =>
        button(
          `${severity === "error" ? "Error" : "Note"} in ${nameOf(game, pageOf(address))}: ${message}`,
          () => this.reveal(address),
          { className: `link ${severity}` },
        ),
      ),
    );
    for (const watcher of this.watchers) watcher();
    const { stored } = draft;
    if (stored && this.storage.className === "") this.storage.textContent = "Keeping the draft…";
    void stored?.then((isKept) => {
      if (stored !== draft.stored) return;
      setText(
        this.storage,
        isKept
          ? `Draft kept.${draft.record.isSaved ? "" : " Save puts it in your file."}`
          : "This draft cannot be kept here, so a reload will lose it. Save it as a file.",
      );
      this.storage.className = isKept ? "" : "error";
    });
  }
}
