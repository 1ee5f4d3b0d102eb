import type { Game, Point } from "../game";
import type { Part, Status } from "../parts";
import { BUILT_IN_PARTS } from "../table";
import { Campaign, STEPS_PER_SECOND } from "./campaign";
import type { Figures, LiveLevel } from "./live-level";
import type { LiveSprite } from "./live-sprite";
import type { ActionsProcessor, Scene, SpriteView, TowerOffer } from "./scene";
import { reachOf, Shop } from "./shop";

/** A copy, so that whoever gave the game can go on editing theirs. */
function copyOf(game: Game): Game {
  return JSON.parse(JSON.stringify(game)) as Game;
}

/** All that a player of any kind sees of a game. */
export class Engine {
  private readonly campaign: Campaign;
  private readonly shop: Shop;
  private stepsOwed = 0;
  private reportedStage: LiveLevel;

  /** @param ownParts parts to use beside the built-in ones */
  public constructor(game: Game, ownParts: Part[] = []) {
    this.campaign = new Campaign(copyOf(game), [...BUILT_IN_PARTS, ...ownParts]);
    this.shop = new Shop(() =>
      this.campaign.status === "playing" ? this.campaign.liveLevel : undefined,
    );
    this.reportedStage = this.campaign.liveLevel;
  }

  /** Lets time pass. The game moves in fixed steps, so it plays the same however the time is cut up. `execute(0)` only looks. */
  public execute(elapsedSeconds: number): Scene {
    if (!(elapsedSeconds >= 0 && elapsedSeconds < Infinity))
      throw new RangeError(`execute needs a number of seconds from 0 up, not ${elapsedSeconds}`);
    const { campaign } = this;
    this.stepsOwed += elapsedSeconds * STEPS_PER_SECOND;
    // The margin keeps many small fractions from adding up to a hair under a step.
    const steps = Math.floor(this.stepsOwed + 1e-6);
    // Before they are taken, so that nothing is left owing if a part throws.
    this.stepsOwed -= steps;
    for (let step = 0; step < steps && campaign.status === "playing"; step++) campaign.step();
    const { liveLevel, lives, resources, score } = campaign;
    return {
      lives,
      resources,
      score,
      sprites: liveLevel.battlefield.sprites.map((sprite) => this.viewOf(sprite)),
      seconds: campaign.steps / STEPS_PER_SECOND,
      wavesStarted: liveLevel.waves.started,
      waveCount: liveLevel.level.waves.length,
    };
  }

  /** Whether a new level has begun since this was last asked. */
  public didLevelSwitch(): boolean {
    const didSwitch = this.reportedStage !== this.campaign.liveLevel;
    this.reportedStage = this.campaign.liveLevel;
    return didSwitch;
  }

  public getTitle(): string {
    return this.campaign.liveLevel.game.title;
  }

  public getStatus(): Status {
    return this.campaign.status;
  }

  public getLevelId(): string {
    return this.campaign.liveLevel.level.id;
  }

  /** How many levels of the sequence lie behind the one in play. */
  public getLevelsPassed(): number {
    return this.campaign.position;
  }

  public getBackground(): string {
    return this.campaign.liveLevel.level.background;
  }

  public getSoundtrack(): string {
    return this.campaign.liveLevel.level.sound || this.campaign.liveLevel.game.sound;
  }

  public getPaths(): Point[][] {
    return this.campaign.liveLevel.paths();
  }

  public getTowersOnSale(): TowerOffer[] {
    return Shop.offersOn(this.campaign.liveLevel);
  }

  public getActionsProcessor(): ActionsProcessor {
    return this.shop;
  }

  /**
   * Live editing: goes on from the present moment, with an edited game in effect.
   * @param figures the lives and resources to go on with
   */
  public revise(game: Game, figures?: Figures): void {
    this.campaign.revise(copyOf(game), figures);
  }

  private viewOf(sprite: LiveSprite): SpriteView {
    const { id, x, y, angle, prototype, archetype, healthShare: health } = sprite;
    const view: SpriteView = {
      id,
      x,
      y,
      angle,
      archetype,
      health,
      prototypeId: prototype.id,
      image: prototype.image,
      width: prototype.width,
      height: prototype.height,
      isSlowed: sprite.speedShare < 1,
    };
    if (archetype !== "TOWER") return view;
    return Object.assign(view, {
      range: sprite.strategies.rotation?.range ?? reachOf(prototype, this.campaign.liveLevel.game),
      refund: sprite.strategies.cost?.value ?? 0,
    });
  }
}
