import { Engine } from "../../given";
import type { Game, Part } from "../../given";
import type { Live } from "../authoring/editor-context";
import { Sound } from "./sound";
import { Visualization } from "./visualization";

/** A hidden tab gets no frames, and the game should not leap ahead when it is shown again. */
const LONGEST_FRAME = 0.1;

export interface PlayerExits {
  leave(): void;
  restart(): void;
  edit(canGoOn: boolean): void;
}

/** Runs the loop. Nothing else in the page talks to the engine. */
export class Player {
  private readonly engine: Engine;
  private readonly sound = new Sound();
  private readonly view: Visualization;
  private frame = 0;
  private speed = 1;
  private isPaused = false;

  public constructor(
    private game: Game,
    ownParts: Part[],
    exits: PlayerExits,
  ) {
    const engine = (this.engine = new Engine(game, ownParts));
    const shop = engine.getActionsProcessor();
    this.view = new Visualization({
      refusalToPlace: (id, { x, y }): string | undefined => shop.refusalToPlace(id, x, y),
      place: (id, { x, y }): void =>
        this.sound.blip(shop.placeTower(id, x, y).ok ? "build" : "refuse"),
      sell: (id): void => this.sound.blip(shop.sellTower(id).ok ? "coin" : "refuse"),
      togglePause: (): boolean => (this.isPaused = !this.isPaused),
      setSpeed: (speed): number => (this.speed = speed),
      leave: exits.leave,
      restart: exits.restart,
      edit: (): void => exits.edit(engine.getStatus() === "playing"),
    });
    this.showLevel(true);
  }

  public get root(): HTMLElement {
    return this.view.root;
  }

  /** Whether leaving would throw anything away. */
  public get hasProgress(): boolean {
    const { sprites, score } = this.engine.execute(0);
    const hasBuilt = sprites.some(({ archetype }) => archetype === "TOWER");
    return (
      this.engine.getStatus() === "playing" &&
      (hasBuilt || score > 0 || this.engine.getLevelId() !== this.game.sequence[0])
    );
  }

  public live(): Live {
    const { lives, resources } = this.engine.execute(0);
    const level = this.game.levels.find(({ id }) => id === this.engine.getLevelId())?.key;
    return { lives, resources, level };
  }

  public run(): void {
    cancelAnimationFrame(this.frame);
    this.isPaused = false;
    this.tick(performance.now(), performance.now());
  }

  public revise(game: Game, live?: Live): void {
    this.game = game;
    this.engine.revise(game, live);
    this.showLevel(this.engine.didLevelSwitch());
  }

  private tick(now: number, before: number): void {
    if (!this.root.isConnected) return this.sound.stop();
    const { engine } = this;
    // The game waits while the page asks a question.
    const isPaused = this.isPaused || document.querySelector("dialog") !== null;
    const scene = engine.execute(
      isPaused ? 0 : this.speed * Math.max(0, Math.min(LONGEST_FRAME, (now - before) / 1000)),
    );
    const status = engine.getStatus();
    if (engine.didLevelSwitch()) this.showLevel(true);
    this.view.show(scene, status, isPaused);
    this.sound.follow(
      scene,
      status,
      isPaused || status !== "playing" || document.hidden ? "" : engine.getSoundtrack(),
    );
    this.frame = requestAnimationFrame((next) => this.tick(next, now));
  }

  private showLevel(isNew: boolean): void {
    const { engine } = this;
    this.view.showLevel(
      {
        title: engine.getTitle(),
        id: engine.getLevelId(),
        background: engine.getBackground(),
        paths: engine.getPaths(),
        offers: engine.getTowersOnSale(),
      },
      isNew,
    );
    if (isNew) this.sound.beginLevel();
  }
}
