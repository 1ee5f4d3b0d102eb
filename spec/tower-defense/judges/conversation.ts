// A student's text player on a small game, with the engine at hand to see what really happened.
import { asCode, counted, listed } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import type { Engine, Point, Scene } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import { gameOn } from "./levels";
import type { Terms } from "./levels";

/** Something that the player asked of the engine. */
export interface Request {
  method: "execute" | "placeTower" | "sellTower";
  args: unknown[];
}

type WatchedEngine = Engine & { look(): { scene: Scene; requests: Request[] } };

const MEMBER = "TextPlayer.command";

/**
 * Runs in the sandbox. It notes each request, and stops a player that would wait for ever.
 * The engine stays as it is in a real game: its methods are inherited, and fail when they are taken off their object.
 */
function watch(_code: TowerDefense, engine: WatchedEngine): void {
  const execute = engine.execute.bind(engine);
  const requests: Request[] = [];
  const note = (owner: object, names: Request["method"][], more: object = {}): void => {
    const real = Object.getPrototypeOf(owner) as Record<string, (...args: unknown[]) => unknown>;
    const layer = Object.assign(Object.create(real), more) as typeof real;
    for (const method of names)
      layer[method] = function (...args): unknown {
        requests.push({ method, args });
        const waits = method === "execute" && Number(args[0]) > 0;
        if (requests.length > 10_000 || (waits && execute(0).seconds > 15))
          throw new RangeError("far more time has passed than any command asked for");
        return real[method].apply(this, args);
      };
    Object.setPrototypeOf(owner, layer);
  };
  note(engine, ["execute"], {
    look: () => ({ scene: execute(0), requests: requests.splice(0).slice(0, 100) }),
  });
  note(engine.getActionsProcessor(), ["placeTower", "sellTower"]);
}

export class Conversation {
  /** What the latest line was answered with, and what it asked of the engine. */
  public answer = "";
  public requests: Request[] = [];
  /** The game before the latest line, and after it. */
  public before: Scene;
  public scene: Scene;
  /** What was on sale when the game began. */
  public readonly firstPrices: Record<string, number>;
  private readonly engine: WatchedEngine;
  private readonly player: { command(line: string): string };
  private readonly said: string[];
  private stage = "1";

  public constructor(
    private readonly context: CheckContext<TowerDefense>,
    terms: Terms = {},
  ) {
    this.engine = new context.code.Engine(gameOn(terms)) as WatchedEngine;
    context.run({ called: "", member: MEMBER }, watch, this.engine);
    this.player = new context.code.TextPlayer(this.engine);
    this.before = this.scene = this.look();
    this.firstPrices = this.prices;
    const towers = listed(Object.keys(this.firstPrices).map((id) => asCode(id)));
    this.said = [
      `// a game with ${counted(this.scene.lives, "life", "lives")} and ${this.scene.resources} coins, where ${towers} are on sale`,
    ];
  }

  public get status(): string {
    return this.engine.getStatus();
  }

  /** What is on sale now. */
  public get prices(): Record<string, number> {
    const offers = this.engine.getTowersOnSale();
    return Object.fromEntries(offers.map(({ prototypeId, price }) => [prototypeId, price]));
  }

  public refusalToPlace(id: string, at: Point): string | undefined {
    return this.context.run(
      { called: "", member: MEMBER },
      (_code, engine, tower, { x, y }) => engine.getActionsProcessor().refusalToPlace(tower, x, y),
      this.engine,
      id,
      at,
    );
  }

  /** Goes on to the next level, or to the end. Where the player's wait does not get there, another check says so. */
  public finishLevel(): void {
    const { seconds } = this.scene;
    this.context.optional(() => this.say("wait 1"));
    if (this.scene.seconds === seconds) this.engine.execute(1);
    this.scene = this.look();
  }

  public say(line: string): string {
    this.before = this.scene;
    this.said.push(`player.command(${asCode(line)})`);
    try {
      this.answer = this.player.command(line);
    } finally {
      this.scene = this.look();
    }
    if (this.scene.seconds > this.before.seconds) this.noteProgress();
    this.demand(typeof this.answer === "string", () => ({ expected: "an answer in words" }));
    return this.answer;
  }

  /** Lets the enemies in, and places an archer, without the player's help. @returns the tower's number */
  public prepare(): number {
    this.context.run(
      { called: "", member: MEMBER },
      (_code, engine) => {
        engine.execute(0.25);
        engine.getActionsProcessor().placeTower("archer", 100, 100);
        engine.execute(0.1);
      },
      this.engine,
    );
    this.scene = this.look();
    const number = Number(this.scene.sprites.find(({ archetype }) => archetype === "TOWER")?.id);
    this.said.push(`// the game is under way, and tower number ${number} stands at (100, 100)`);
    return number;
  }

  public isUnchanged(): boolean {
    return JSON.stringify(this.scene) === JSON.stringify(this.before);
  }

  /** What the latest line gave to one method of the engine, each time that it called it. */
  public argumentsOf(method: Request["method"]): unknown[][] {
    return this.requests.filter((request) => request.method === method).map(({ args }) => args);
  }

  public demand(holds: boolean, explain: () => Omit<Mismatch, "got"> & { got?: string }): void {
    demand(holds, () => ({
      called: this.said.join("\n"),
      member: MEMBER,
      got: asCode(this.answer),
      ...explain(),
    }));
  }

  private noteProgress(): void {
    const stage = this.status === "playing" ? this.engine.getLevelId() : "over";
    if (stage !== this.stage && stage !== "over") this.said.push(`// level ${stage} has begun`);
    this.stage = stage;
  }

  private look(): Scene {
    const { scene, requests } = this.engine.look();
    this.requests = requests;
    return scene;
  }
}
