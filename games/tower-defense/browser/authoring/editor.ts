import { counted } from "bullseye-kit/basics";
import { element } from "bullseye-kit/game-page";
import type { Address } from "../../format/description";
import type { Problem } from "../../format/validate";
import type { Game, Part } from "../../given";
import { box, button, setText, titleOf } from "../controls";
import { problemsIn } from "../problems";
import type { Draft } from "./draft";
import { idOf } from "./editor-context";
import type { EditorContext, Live } from "./editor-context";
import { nameOf, pageForm, pageOf } from "./forms";
import { valueAt } from "./history";
import { outlineOf } from "./outline";

export interface EditorExits {
  leave(): void;
  play(): void;
  open(): void;
  /** @returns where it went, as a sentence */
  save(): Promise<string>;
  playtest(): void;
  /** Present while a game in play is waiting for the edits. */
  paused?: { live: Live; goOn(): void };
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
  private page: Address = [];
  private problems: Problem[] = [];
  private watchers: (() => void)[] = [];

  public constructor(
    private readonly draft: Draft,
    public readonly parts: Part[],
    { leave, play, open, save: saveGame, playtest, paused }: EditorExits,
  ) {
    const goOn = paused?.goOn;
    this.live = paused?.live;
    draft.onElsewhere = (): void => {
      if (!this.root.isConnected) return;
      this.open(this.page);
      this.say("This game was changed in another tab, and now shows those changes.");
    };
    const save = (): void =>
      void saveGame()
        .catch((error: Error) => `Not saved. ${error.message}`)
        .then((message) => {
          this.refresh();
          this.say(message);
        });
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
        button(goOn ? "Restart" : "Play", () => this.ifPlayable(play), {
          className: goOn ? "" : "main",
        }),
        goOn && button("Continue", () => this.ifPlayable(goOn), { className: "main" }),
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
    this.open([]);
    if (goOn)
      this.say(
        `The game is paused, with ${counted(this.live?.lives ?? 0, "life", "lives")} and ${counted(Math.floor(this.live?.resources ?? 0), "coin")}. Change what you like, then press Continue.`,
      );
    else if (this.game.levels.length === 0)
      this.say(
        "To begin, add an enemy, a tower and a level. Then give the level a wave, and draw its path.",
      );
  }

  public get game(): Game {
    return this.draft.game;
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

  private travel(way: "undo" | "redo"): void {
    this.draft[way]();
    this.open(this.page);
  }

  private ifPlayable(go: () => void): void {
    const error = this.problems.find(({ severity }) => severity === "error");
    if (!error) return go();
    this.reveal(error.address);
    this.say("A game with errors cannot be played. Mend this one first.");
  }

  private reveal(address: Address): void {
    this.open(pageOf(address));
    document.getElementById(idOf(address))?.focus();
  }

  private refresh(): void {
    const { game, draft } = this;
    this.problems = problemsIn(game, this.parts);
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
