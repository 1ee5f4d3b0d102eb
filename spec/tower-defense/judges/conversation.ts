// A student's text player on a small game, with the engine at hand to see what really happened.
import { asCode } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import { rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { Engine, Game, Prototype, Scene } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";

export interface Terms {
  lives?: number;
  coins?: number;
  price?: number;
  isWonSoon?: boolean;
}

/** Something that the player asked of the engine. */
export interface Request {
  method: "execute" | "placeTower" | "sellTower";
  args: unknown[];
}

type WatchedEngine = Engine & { requests: Request[]; look(): Scene };

export const PRICES = { archer: 45, fort: 9900, IceGun: 60 };
const MEMBER = "TextPlayer.command";

/** Two enemies stand still, and a third gets through after two seconds. No two figures of the status are alike. */
function gameOn({ lives = 7, coins = 320, price = PRICES.archer, isWonSoon }: Terms): Game {
  const after = (seconds: number): ReturnType<typeof use> =>
    use("TemporalCondition", { MarkedTime: seconds });
  const game = sketchGame({
    lives,
    resources: coins,
    tower: { secondsBetweenShots: 0.3 },
    enemies: [
      { at: { x: 700, y: 780 } },
      { at: { x: 760, y: 780 } },
      {
        at: { x: 0, y: 700 },
        movement: use("PathMovement", { Speed: 100, Path: [{ x: 200, y: 700 }] }),
      },
    ],
    rules: [
      rule(after(0.2), use("AlterScoreAction", { Amount: 80 })),
      ...(isWonSoon ? [rule(after(0.3), use("WinLevelAction"))] : []),
    ],
  });
  const tower = game.prototypes.find(({ id }) => id === "tower") as Prototype;
  const prices = { ...PRICES, archer: price };
  for (const [id, CreateCost] of Object.entries(prices))
    game.prototypes.push({ ...tower, id, cost: use("BasicCost", { CreateCost, DestroyCost: 22 }) });
  game.levels[0].available = Object.keys(prices);
  return game;
}

/** Runs in the sandbox. It notes each request, and stops a player that would wait for ever. */
function watch(_code: TowerDefense, engine: WatchedEngine): void {
  const execute = engine.execute.bind(engine);
  engine.requests = [];
  engine.look = (): Scene => execute(0);
  const note = (owner: object, method: Request["method"]): void => {
    const methods = owner as Record<string, (...args: unknown[]) => unknown>;
    const original = methods[method].bind(owner);
    methods[method] = (...args): unknown => {
      engine.requests.push({ method, args });
      if (
        engine.requests.length > 10_000 ||
        (method === "execute" && Number(args[0]) > 0 && execute(0).seconds > 15)
      )
        throw new RangeError("far more time has passed than any command asked for");
      return original(...args);
    };
  };
  note(engine, "execute");
  note(engine.getActionsProcessor(), "placeTower");
  note(engine.getActionsProcessor(), "sellTower");
}

export class Conversation {
  /** What the latest line was answered with, and what it asked of the engine. */
  public answer = "";
  public requests: Request[] = [];
  /** The game before the latest line, and after it. */
  public before: Scene;
  public scene: Scene;
  private readonly engine: WatchedEngine;
  private readonly player: { command(line: string): string };
  private readonly said: string[];

  public constructor(
    private readonly context: CheckContext<TowerDefense>,
    terms: Terms = {},
  ) {
    this.engine = new context.code.Engine(gameOn(terms)) as WatchedEngine;
    context.run({ called: "", member: MEMBER }, watch, this.engine);
    this.player = new context.code.TextPlayer(this.engine);
    this.before = this.scene = this.look();
    this.said = [
      `// a game with ${this.scene.lives} lives and ${this.scene.resources} coins, where "archer", "fort" and "IceGun" are on sale`,
    ];
  }

  public get status(): string {
    return this.engine.getStatus();
  }

  public say(line: string): string {
    this.before = this.scene;
    this.said.push(`player.command(${asCode(line)})`);
    try {
      this.answer = this.player.command(line);
    } finally {
      this.scene = this.look();
    }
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

  private look(): Scene {
    const { scene, requests } = this.context.run(
      { called: "", member: MEMBER },
      (_code, engine) => ({
        scene: engine.look(),
        requests: engine.requests.splice(0).slice(0, 100),
      }),
      this.engine,
    );
    this.requests = requests;
    return scene;
  }
}
