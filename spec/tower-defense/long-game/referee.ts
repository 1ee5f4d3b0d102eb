// Plays a game in the real engine, and holds each call of the student's parts against the handout.
// Right parts may differ by a move, and two whole games would then drift apart. So each call is judged by itself.
import type {
  Action,
  Condition,
  Effect,
  Game,
  Movement,
  Part,
  Point,
  Rotation,
  Sprite,
} from "bullseye-kit/tower-defense";
import type { PartMaker, TowerDefense } from "../api";

export interface Objection {
  maker: PartMaker;
  /** How things stood before the call. */
  situation: string;
  expected: string;
  got: string;
  seconds: number;
}

/** Runs inside the sandbox, so it uses only its parameters. @returns the first objection, if there is one */
export function refereed(
  code: TowerDefense,
  game: Game,
  towers: (Point & { id: string })[],
  seconds: number,
): Objection | undefined {
  type Values = Record<string, number>;
  const round = (value: number): number => Math.round(100 * value) / 100;
  const at = ({ x, y }: Point): string => `(${round(x)}, ${round(y)})`;
  const bearing = (from: Point, to: Point): number =>
    (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const isFacing = ({ angle }: Sprite, wanted: number): boolean =>
    Math.abs(((((angle - wanted) % 360) + 540) % 360) - 180) <= 1;
  let objection: Objection | undefined;
  const object = (maker: PartMaker, situation: string, expected: string, got: string): void => {
    objection ??= { maker, situation, expected, got, seconds: engine.execute(0).seconds };
  };
  /** The student's own part, with a look before and after each of its calls. */
  const judged = <Own>(maker: PartMaker, watch: (own: Own, values: Values) => Own): Part => {
    const part = code[maker]();
    return { ...part, create: (values) => watch(part.create(values) as Own, values as Values) };
  };

  const hits = new Map<Sprite, { Factor: number; Duration: number; age: number }[]>();
  const slowing = judged<Effect>("slowEffect", (own, { Factor, Duration }) => ({
    apply(target, world): void {
      own.apply(target, world);
      hits.set(target, [...(hits.get(target) ?? []), { Factor, Duration, age: 0 }]);
    },
  }));
  const judgeShare = (sprite: Sprite, share: number, passing: number): void => {
    const own = hits.get(sprite) ?? [];
    let [lowest, latest] = [1, 1];
    for (const { Factor, Duration, age } of own) {
      latest = Math.min(1, Factor + ((1 - Factor) * age) / Duration);
      lowest = Math.min(lowest, latest);
    }
    // "Each hit starts afresh" may also be read as ending the hits before it.
    if (!(Math.abs(share - lowest) < 0.05 || Math.abs(share - latest) < 0.05)) {
      const told = own.map((hit) => `${round(hit.age)} seconds ago with Factor ${hit.Factor}`);
      const situation = `an enemy was hit ${told.join(", and ") || "by no SlowEffect"}`;
      object("slowEffect", situation, `${round(lowest)} of its speed`, `${round(share)} of it`);
    }
    for (const hit of own) hit.age += passing;
  };

  const homing = judged<Movement>("homingMovement", (own, { Speed, TargetX, TargetY }) => {
    const target = { x: TargetX, y: TargetY };
    let movesOverdue = 0;
    return {
      move(sprite, passing, world): void {
        const { x, y, travelled, speedShare } = sprite;
        judgeShare(sprite, speedShare, passing);
        const [left, step] = [Math.hypot(TargetX - x, TargetY - y), Speed * speedShare * passing];
        own.move(sprite, passing, world);
        const share = step / left;
        const due = { x: x + (TargetX - x) * share, y: y + (TargetY - y) * share };
        let wrong: [expected: string, got: string] | undefined;
        if (movesOverdue > 0 || left <= step) movesOverdue++;
        if (movesOverdue > 4) wrong = ["an enemy that has arrived", "one that is still flying"];
        else if (movesOverdue > 0 || left - step < 12) return;
        else if ((sprite as { hasArrived?: boolean }).hasArrived)
          wrong = ["an enemy that flies on", `one that arrives ${round(left - step)} pixels early`];
        else if (!(Math.hypot(sprite.x - due.x, sprite.y - due.y) < 0.05))
          wrong = [`a move to ${at(due)}`, `a move to ${at(sprite)}`];
        else if (!isFacing(sprite, bearing(due, target)))
          wrong = [`an angle of ${round(bearing(due, target))}`, `${round(sprite.angle)}`];
        else if (!(Math.abs(sprite.travelled - travelled - step) < 0.05))
          wrong = [`a travelled of ${round(travelled + step)}`, `${round(sprite.travelled)}`];
        if (!wrong) return;
        const situation = `the enemy that flies to ${at(target)} is at ${at({ x, y })}, with ${round(speedShare)} of its speed`;
        object("homingMovement", situation, ...wrong);
      },
    };
  });

  const aiming = judged<Rotation>("furthestRotation", (own, { Range }) => ({
    range: own.range,
    turn(sprite, passing, world): void {
      const enemies = world.enemiesNear(sprite, Range);
      own.turn(sprite, passing, world);
      const most = Math.max(...enemies.map(({ travelled }) => travelled));
      const leaders = enemies.filter(({ travelled }) => travelled > most - 1e-6);
      const isAimed = leaders.some((enemy) => isFacing(sprite, bearing(sprite, enemy)));
      if (enemies.length === 0 ? sprite.holdsFire : isAimed && !sprite.holdsFire) return;
      const told = enemies.map(
        (one) => `an enemy at ${at(one)} that has come ${round(one.travelled)}`,
      );
      object(
        "furthestRotation",
        `the tower at ${at(sprite)} has in its range ${told.join(", and ") || "no enemy"}`,
        leaders[0] ? `fire at ${round(bearing(sprite, leaders[0]))} degrees` : "no fire",
        sprite.holdsFire ? "no fire" : `fire at ${round(sprite.angle)} degrees`,
      );
    },
  }));

  const savings = judged<Condition>("savingsCondition", (own, { Amount }) => ({
    holds(situation): boolean {
      const [coins, answer] = [situation.resources, own.holds(situation)];
      if (Boolean(answer) !== coins >= Amount)
        object(
          "savingsCondition",
          `Amount is ${Amount}, with ${coins} coins`,
          `${!answer}`,
          `${answer}`,
        );
      return answer;
    },
  }));

  const interest = judged<Action>("interestAction", (own, { Percent }) => ({
    perform(controls): void {
      const coins = controls.resources;
      own.perform(controls);
      const [due, got] = [coins + Math.floor((coins * Percent) / 100), controls.resources];
      if (got !== due)
        object(
          "interestAction",
          `Percent is ${Percent}, with ${coins} coins`,
          `${due} coins`,
          `${got} coins`,
        );
    },
  }));

  const engine = new code.Engine(game, [homing, aiming, slowing, savings, interest]);
  for (const { id, x, y } of towers) engine.getActionsProcessor().placeTower(id, x, y);
  for (let passed = 0; passed < seconds && !objection; passed += 0.5) engine.execute(0.5);
  return objection;
}
