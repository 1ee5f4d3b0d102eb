import type { Game, Point } from "../game";
import type { Part, Status } from "../parts";
import { BUILT_IN_PARTS } from "../table";
import { Campaign, STEPS_PER_SECOND } from "./campaign";
import type { LiveSprite } from "./live-sprite";
import type { ActionsProcessor, Scene, SpriteView, TowerOffer } from "./scene";
import { rangeOf, Shop } from "./shop";
import type { Stage } from "./live-level";

/** A copy, so that whoever gave the game can go on editing theirs. */
function copyOf(game: Game): Game {
  return JSON.parse(JSON.stringify(game)) as Game;
}

/** All that a player of any kind sees of a game. */
export class Engine {
  private readonly campaign: Campaign;
  private readonly shop: Shop;
  private stepsOwed = 0;
  private reportedStage: Stage;

  /** @param ownParts parts to use beside the built-in ones */
  public constructor(game: Game, ownParts: Part[] = []) {
    this.campaign = new Campaign(copyOf(game), [...BUILT_IN_PARTS, ...ownParts]);
    this.shop = new Shop(() =>
      this.campaign.status === "playing" ? this.campaign.stage : undefined,
    );
    this.reportedStage = this.campaign.stage;
  }

  /** Lets time pass. The game moves in fixed steps, so it plays the same however the time is cut up. `execute(0)` only looks. */
  public execute(elapsedSeconds: number): Scene {
    if (!(elapsedSeconds >= 0 && elapsedSeconds < Infinity))
      throw new RangeError(`execute needs a number of seconds from 0 up, not ${elapsedSeconds}`);
    const { campaign } = this;
    // The margin keeps many small fractions from adding up to a hair under a step.
    for (
      this.stepsOwed += elapsedSeconds * STEPS_PER_SECOND;
      this.stepsOwed > 1 - 1e-6 && campaign.status === "playing";
      this.stepsOwed--
    )
      campaign.step();
    const { stage, lives, resources, score } = campaign;
    return {
      lives,
      resources,
      score,
      sprites: stage.battlefield.sprites.map((sprite) => this.viewOf(sprite)),
      seconds: campaign.steps / STEPS_PER_SECOND,
      wavesStarted: stage.waves.started,
      waveCount: stage.level.waves.length,
    };
  }

  /** Whether a new level has begun since this was last asked. */
  public didLevelSwitch(): boolean {
    const didSwitch = this.reportedStage !== this.campaign.stage;
    this.reportedStage = this.campaign.stage;
    return didSwitch;
  }

  public getTitle(): string {
    return this.campaign.stage.game.title;
  }

  public getStatus(): Status {
    return this.campaign.status;
  }

  public getLevelId(): string {
    return this.campaign.stage.level.id;
  }

  public getBackground(): string {
    return this.campaign.stage.level.background;
  }

  public getSoundtrack(): string {
    return this.campaign.stage.level.sound || this.campaign.stage.game.sound;
  }

  public getPaths(): Point[][] {
    return this.campaign.stage.paths();
  }

  public getTowersOnSale(): TowerOffer[] {
    return Shop.offersOn(this.campaign.stage);
  }

  public getActionsProcessor(): ActionsProcessor {
    return this.shop;
  }

  /** Live editing: goes on from the present moment, with an edited game in effect. */
  public revise(game: Game): void {
    this.campaign.revise(copyOf(game));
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
      range: sprite.strategies.rotation?.range ?? rangeOf(prototype, this.campaign.stage),
      refund: sprite.strategies.cost?.value ?? 0,
    });
  }
}
