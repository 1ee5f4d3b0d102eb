import { demand } from "../../../grader/checks/check";
import type { Mistake, Trial } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { Engine, Scene } from "../../../kit/given/tower-defense";
import { sketchGame, use } from "../../../kit/given/tower-defense/sketch";
import type { TowerDefense } from "../api";

/** A student's text player on a small game, with the engine at hand to see what really happened. */
export class Conversation {
  public readonly engine: Engine;
  private readonly player: { command(line: string): string };
  private readonly said: string[];
  private answer = "";

  /** One enemy stands still, and another gets through after two seconds. */
  public constructor(
    private readonly trial: Trial<TowerDefense>,
    lives: number = 7,
    resources: number = 120,
    price: number = 45,
  ) {
    const runner = {
      at: { x: 0, y: 700 },
      movement: use("PathMovement", { Speed: 100, Path: [{ x: 200, y: 700 }] }),
    };
    const game = sketchGame({
      lives,
      resources,
      tower: { price },
      enemies: [{ at: { x: 700, y: 700 } }, runner],
    });
    game.prototypes.push({
      id: "fort",
      archetype: "TOWER",
      image: "art:cannon",
      width: 50,
      height: 50,
      cost: use("BasicCost", { CreateCost: 990, DestroyCost: 0 }),
    });
    game.levels[0].available.push("fort");
    this.engine = new trial.code.Engine(game);
    this.player = new trial.code.TextPlayer(this.engine);
    this.said = [
      `// a game with ${lives} lives, ${resources} coins, a "tower" on sale for ${price}, and a "fort" for 990`,
    ];
  }

  public say(line: string): string {
    this.said.push(`player.command(${asCode(line)})`);
    this.answer = this.player.command(line);
    this.demand(typeof this.answer === "string", "an answer in words");
    return this.answer;
  }

  /** Places tower number 1 without the player's help. */
  public placeBehindItsBack(): void {
    this.trial.run(
      { called: "", member: "TextPlayer.command" },
      (_code, engine) => engine.getActionsProcessor().placeTower("tower", 100, 100),
      this.engine,
    );
    this.said.push("// tower number 1 stands at (100, 100)");
  }

  public scene(): Scene {
    return this.engine.execute(0);
  }

  public demand(
    holds: boolean,
    expected: string,
    got: string = asCode(this.answer),
    mistakes: Mistake[] = [],
  ): void {
    demand(holds, () => ({
      called: this.said.join("\n"),
      member: "TextPlayer.command",
      expected,
      got,
      mistakes,
    }));
  }

  public demandStatus(line: string, seconds: number): void {
    const answer = this.say(line);
    const { lives, resources, score, sprites, seconds: now } = this.scene();
    this.demand(
      Math.abs(now - seconds) < 0.02,
      `the game at ${seconds} seconds`,
      `the game at ${now.toFixed(2)} seconds`,
      [[now > seconds, "execute(0) looks at the game without letting time pass."]],
    );
    const figures = {
      lives,
      coins: resources,
      score,
      enemies: sprites.filter(({ archetype }) => archetype === "ENEMY").length,
    };
    for (const [name, value] of Object.entries(figures)) {
      this.demand(
        new RegExp(`${name}\\W{0,3}${value}(?!\\d)`, "i").test(answer),
        `an answer with "${name} ${value}"`,
        undefined,
        [[name === "enemies", "Count only the sprites whose archetype is ENEMY."]],
      );
    }
    this.demand(
      answer.toLowerCase().includes(this.engine.getStatus()),
      `an answer with "${this.engine.getStatus()}"`,
    );
  }

  /** @returns the new tower's number */
  public demandPlaced(x: number, y: number, line: string = `place tower ${x} ${y}`): number {
    const answer = this.say(line);
    const tower = this.scene().sprites.find((sprite) => sprite.x === x && sprite.y === y);
    this.demand(tower !== undefined, `a tower at (${x}, ${y})`, "none there", [
      [true, "The words of a command are text. The engine wants numbers for x and y."],
    ]);
    this.demand(
      new RegExp(`(?<!\\d)${tower?.id}(?!\\d)`).test(answer),
      `an answer with the tower's number, ${tower?.id}`,
    );
    return Number(tower?.id);
  }

  public demandRefused(line: string, reason: string): void {
    this.demand(
      this.say(line).includes(reason),
      `the engine's reason, ${asCode(reason)}`,
      undefined,
      [[true, "The engine decides, and says why. Pass its reason on."]],
    );
  }
}
