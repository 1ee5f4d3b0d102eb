import { playPlan } from "../../given";
import type { Game, Outcome, Scene } from "../../given";
import type { Move } from "../../given/plan";
import type { Live } from "../authoring/editor-context";
import type { Match } from "./match";
import { Sound } from "./sound";
import { Visualization } from "./visualization";

/** A hidden tab gets no frames, and the game should not leap ahead when it is shown again. */
const LONGEST_FRAME = 0.1;
const KEEP_EVERY_MS = 2000;

export interface PlayerExits {
  leave(): void;
  restart(): void;
  edit?(canGoOn: boolean): void;
  /** Called after each move, and now and then as time passes. */
  keep?(): void;
}

/** A game that is only watched. */
export interface Show {
  /** Such as "The bot". */
  who: string;
  plan: Move[];
}

/** Runs the loop. */
export class Player {
  private readonly sound = new Sound();
  private readonly view: Visualization;
  private frame = 0;
  private speed = 1;
  private isPaused = false;
  private keptAt = 0;
  private isOver = false;
  private readonly plan?: Move[];
  /** In a game that is watched: the time that it has come to, which may lie between two steps. */
  private seconds = 0;

  public constructor(
    public readonly match: Match,
    private readonly exits: PlayerExits,
    show?: Show,
  ) {
    const { engine } = match;
    const { leave, restart, edit } = exits;
    const shop = engine.getActionsProcessor();
    const moved = ({ ok }: Outcome, blip: "build" | "coin"): void => {
      this.sound.blip(ok ? blip : "refuse");
      this.keep();
    };
    this.plan = show && [...show.plan];
    this.view = new Visualization(
      {
        refusalToPlace: (id, { x, y }): string | undefined => shop.refusalToPlace(id, x, y),
        place: (id, point): void => moved(match.place(id, point), "build"),
        sell: (id): void => moved(match.sell(id), "coin"),
        togglePause: (): void => {
          this.isPaused = !this.isPaused;
          this.keep();
        },
        setSpeed: (speed): number => (this.speed = speed),
        leave,
        restart,
        edit: edit && ((): void => edit(engine.getStatus() === "playing")),
      },
      { watched: show?.who, isAlone: match.level !== undefined },
    );
    this.showLevel(true);
  }

  public get root(): HTMLElement {
    return this.view.root;
  }

  public live(): Live {
    const { engine, game } = this.match;
    const { lives, resources } = engine.execute(0);
    const level = game.levels.find(({ id }) => id === engine.getLevelId())?.key;
    return { lives, resources, level };
  }

  public run(isPaused: boolean = false): void {
    cancelAnimationFrame(this.frame);
    this.isPaused = isPaused;
    this.keep();
    this.tick(performance.now(), performance.now());
  }

  public revise(game: Game, live?: Live): void {
    this.match.revise(game, live);
    this.showLevel(this.match.engine.didLevelSwitch());
  }

  public keep(): void {
    this.keptAt = performance.now();
    this.exits.keep?.();
  }

  private advance(seconds: number): Scene {
    const { engine } = this.match;
    if (!this.plan) return engine.execute(seconds);
    this.seconds += seconds;
    return playPlan(engine, this.plan, this.seconds).scene;
  }

  private tick(now: number, before: number): void {
    if (!this.root.isConnected) return this.sound.stop();
    const { engine } = this.match;
    // The game waits while the page asks a question.
    const isPaused = this.isPaused || document.querySelector("dialog") !== null;
    const scene = this.advance(
      isPaused ? 0 : this.speed * Math.max(0, Math.min(LONGEST_FRAME, (now - before) / 1000)),
    );
    const status = engine.getStatus();
    const isDue = !isPaused && now - this.keptAt > KEEP_EVERY_MS;
    if (!this.isOver && (isDue || status !== "playing")) this.keep();
    this.isOver = status !== "playing";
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
    const { engine } = this.match;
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
