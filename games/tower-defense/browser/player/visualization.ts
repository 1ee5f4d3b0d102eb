import { element } from "bullseye-kit/game-page";
import type { Scene, Status, TowerOffer } from "../../given";
import { box, button, menu, setText, titleOf } from "../controls";
import { spriteIcon } from "../pictures";
import { Board } from "./board";
import type { Commands, LevelView, Manner } from "./commands";
import { isMuted, setMuted } from "./sound";

const SPEEDS = [1, 2, 4, 8];
const KEYS =
  "Keys: 1 to 9 choose a tower. On the field, arrows move and Enter builds or selects. S sells, and P pauses.";
const FIGURES = ["Lives", "Coins", "Score", "Wave"] as const;

/** Shows what it is given, and passes on what the user asks for. It knows no rule of the game. */
export class Visualization {
  public readonly root: HTMLElement;
  private readonly board: Board;
  private readonly title = element("h1");
  private readonly level = element("small");
  private readonly figures = FIGURES.map((name) =>
    element("b", { role: "status", ariaLive: "off", ariaLabel: name }),
  );
  private readonly shop = element("div", {
    className: "shop",
    role: "group",
    ariaLabel: "Towers on sale",
  });
  private readonly hint = element("p", { className: "hint", role: "status" });
  private readonly banner = box("banner");
  private readonly pausedSign = box("paused", "Paused");
  private readonly verdict = element("h2");
  private readonly finalScore = element("p");
  private readonly ending: HTMLElement;
  private readonly pause: HTMLButtonElement;
  private readonly sell: HTMLButtonElement;
  private readonly mute = button("", () => setMuted(!isMuted()));
  private wares: { offer: TowerOffer; control: HTMLButtonElement }[] = [];

  public constructor(
    commands: Commands,
    private readonly manner: Manner,
  ) {
    const { watched } = manner;
    const board = (this.board = new Board(commands));
    const speed = menu(
      SPEEDS.map((times) => [String(times), `Speed ×${times}`]),
      "1",
      (times) => commands.setSpeed(Number(times)),
    );
    speed.ariaLabel = "Speed";
    this.pause = button("Pause", commands.togglePause);
    const sell = (): void => {
      if (board.selected && !watched) commands.sell(board.selected.id);
      // The button goes, and would take the keys with it.
      board.canvas.focus({ preventScroll: true });
    };
    this.sell = button("Sell", sell);
    this.ending = element(
      "div",
      { className: "ending", role: "alert" },
      this.verdict,
      this.finalScore,
      button(watched ? "Watch again" : "Play again", commands.restart, { className: "main" }),
    );
    this.root = element(
      "main",
      { className: "player" },
      element(
        "header",
        {},
        box("name", this.title, this.level),
        this.pause,
        speed,
        this.mute,
        button("Restart", commands.restart),
        commands.edit && button("Edit", commands.edit),
        button(watched ? "Back to the playtest" : "Menu", commands.leave),
      ),
      box("field", board.canvas, this.pausedSign, this.banner, this.ending),
      element(
        "aside",
        {},
        box(
          "figures",
          ...FIGURES.map((name, index) =>
            box(name.toLowerCase(), element("small", {}, name), this.figures[index]),
          ),
        ),
        this.shop,
        this.sell,
        this.hint,
        !watched && element("small", {}, KEYS),
      ),
    );
    this.root.onkeydown = ({ key, ctrlKey, metaKey, altKey, target }): void => {
      if (ctrlKey || metaKey || altKey || target === speed) return;
      if (key === "Escape") board.hold(undefined);
      else if (key.toLowerCase() === "p") commands.togglePause();
      else if (key.toLowerCase() === "s") sell();
      else if (/^[1-9]$/.test(key) && !watched) {
        board.hold(this.wares[Number(key) - 1]?.offer);
        board.canvas.focus({ preventScroll: true });
      }
    };
  }

  public showLevel(level: LevelView, isNew: boolean): void {
    this.board.showLevel(level);
    this.title.textContent = titleOf(level);
    this.level.textContent = `Level ${level.id}${this.manner.isAlone ? ", alone" : ""}`;
    this.wares = level.offers.map((offer) => ({
      offer,
      control: element(
        "button",
        {
          ariaLabel: `Buy ${offer.prototypeId} for ${offer.price} coins`,
          disabled: this.manner.watched !== undefined,
          onclick: () => this.board.hold(this.board.held === offer ? undefined : offer),
        },
        spriteIcon({ ...offer, archetype: "TOWER" }),
        element("span", {}, offer.prototypeId, element("small", {}, `${offer.price} coins`)),
      ),
    }));
    this.shop.replaceChildren(...this.wares.map(({ control }) => control));
    // A new element starts the animation afresh.
    this.banner.replaceChildren(
      ...(isNew ? [element("p", { role: "status" }, `Level ${level.id}`)] : []),
    );
  }

  public show(
    { sprites, lives, resources, score, wavesStarted, waveCount }: Scene,
    status: Status,
    isPaused: boolean,
  ): void {
    this.board.draw(sprites);
    const { held, selected, refusal } = this.board;
    [lives, Math.floor(resources), score, `${wavesStarted} / ${waveCount}`].forEach(
      (figure, index) => setText(this.figures[index], String(figure)),
    );
    for (const { offer, control } of this.wares) {
      control.ariaPressed = String(offer === held);
      control.classList.toggle("dear", offer.price > resources);
    }
    const { watched } = this.manner;
    const usual = watched
      ? `You are watching ${watched}. Choose a higher speed to skip ahead.`
      : "Choose a tower, then click the field. Click a built tower to sell it.";
    const advice = held
      ? `Click the field to build ${held.prototypeId}. Escape puts it back.`
      : usual;
    setText(
      this.hint,
      refusal ?? (selected ? `${selected.prototypeId} reaches ${selected.range} pixels.` : advice),
    );
    this.hint.classList.toggle("error", refusal !== undefined);
    this.sell.hidden = !selected || watched !== undefined;
    setText(this.sell, `Sell for ${selected?.refund ?? 0} coins`);
    setText(this.pause, isPaused ? "Resume" : "Pause");
    setText(this.mute, isMuted() ? "Unmute" : "Mute");
    this.pausedSign.hidden = !isPaused;
    this.ending.hidden = status === "playing";
    if (status === "playing") return;
    const endings = watched ? { won: "Won", lost: "Lost" } : { won: "You win!", lost: "Game over" };
    setText(this.verdict, endings[status]);
    setText(this.finalScore, watched ? `The score was ${score}.` : `You scored ${score}.`);
  }
}
