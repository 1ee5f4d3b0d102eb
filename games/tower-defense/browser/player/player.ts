import type { Engine, Game } from "../../given";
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
  private readonly sound = new Sound();
  private readonly view: Visualization;
  private frame = 0;
  private speed = 1;
  private isPaused = false;

  public constructor(
    private readonly engine: Engine,
    exits: PlayerExits,
  ) {
    const shop = engine.getActionsProcessor();
    const stopThen = (exit: () => void) => (): void => {
      cancelAnimationFrame(this.frame);
      this.sound.stop();
      exit();
    };
    this.view = new Visualization({
      refusalToPlace: (id, { x, y }): string | undefined => shop.refusalToPlace(id, x, y),
      place: (id, { x, y }): void =>
        this.sound.blip(shop.placeTower(id, x, y).ok ? "build" : "refuse"),
      sell: (id): void => this.sound.blip(shop.sellTower(id).ok ? "coin" : "refuse"),
      togglePause: (): boolean => (this.isPaused = !this.isPaused),
      setSpeed: (speed): number => (this.speed = speed),
      leave: stopThen(exits.leave),
      restart: stopThen(exits.restart),
      edit: stopThen(() => exits.edit(engine.getStatus() === "playing")),
    });
    this.showLevel(true);
  }

  public get root(): HTMLElement {
    return this.view.root;
  }

  public run(): void {
    this.isPaused = false;
    this.tick(performance.now(), performance.now());
  }

  public revise(game: Game): void {
    this.engine.revise(game);
    this.showLevel(this.engine.didLevelSwitch());
  }

  private tick(now: number, before: number): void {
    const { engine, isPaused } = this;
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
