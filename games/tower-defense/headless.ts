// Plays a game without a screen, for `simulate` and `render`.
import { listed } from "bullseye-kit/basics";
import {
  fields,
  fromUser,
  InputError,
  inSandbox,
  isNotStarted,
  numberFrom,
  readSettings,
  text,
} from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, StudentCode } from "bullseye-kit/games";
import * as v from "valibot";
import type { TowerDefense } from "../../spec/tower-defense/api";
import { openGame, shippedGames } from "./bundle";
import type { OpenedGame } from "./bundle";
import { Engine, FIELD_SIZE, playPlan } from "./given";
import type { Game, Point, Scene, Status } from "./given";
import { levelAlone } from "./given/game";
import type { PartDescription } from "./given/parts";
import type { Move } from "./given/plan";
import { planThrough } from "./given/playtest";
import { BUILT_IN_PARTS } from "./given/table";
import { runPlaytest } from "./headless-playtest";

export interface Moment {
  scene: Scene;
  status: Status;
  level: string;
  background: string;
  paths: Point[][];
  refusals: string[];
}

/** Plays on to a time, counted from the start of the game. */
export type Advance = (untilSeconds: number) => Moment;

const MAX_SECONDS = 86_400;
export const SECONDS_RANGE = { low: 0, high: MAX_SECONDS };

const place = numberFrom(0, FIELD_SIZE);
const planSchema = v.array(
  v.pipe(
    fields({
      at: numberFrom(0, MAX_SECONDS),
      place: v.optional(v.pipe(v.union([text, v.number()], "a tower's id"), v.transform(String))),
      sell: v.optional(v.literal(true, "true")),
      x: place,
      y: place,
    }),
    v.check(
      (move) => (move.place === undefined) !== (move.sell === undefined),
      'a move with either "place" or "sell"',
    ),
  ),
  "a list of moves",
);

/** It runs in the sandbox as well as here, so it uses only its parameters. */
function momentAt(
  code: Pick<TowerDefense, "playPlan">,
  engine: Engine,
  plan: Move[],
  untilSeconds: number,
): Moment {
  const played = code.playPlan(engine, plan, untilSeconds);
  return {
    ...played,
    status: engine.getStatus(),
    level: engine.getLevelId(),
    background: engine.getBackground(),
    paths: engine.getPaths(),
  };
}

/** The descriptions of an answer's own parts. It has none until its table is begun. */
export function ownPartsOf({ run }: StudentCode<TowerDefense>): PartDescription[] {
  try {
    return run({ called: "myParts()", member: "myParts" }, ({ myParts }) =>
      myParts().map(({ kind, type, about, role, parameters }) => ({
        kind,
        type,
        about,
        role,
        parameters,
      })),
    );
  } catch (error) {
    if (isNotStarted(error)) return [];
    throw error;
  }
}

function sandboxedEngine({ run }: StudentCode<TowerDefense>, game: Game, plan: Move[]): Advance {
  const label = { called: "engine.execute(seconds)", member: "myParts" };
  run(
    label,
    (code, data, moves, source) => {
      const engine = new code.Engine(data, code.myParts());
      const look = (0, eval)(`(${source})`) as typeof momentAt;
      Object.assign(globalThis, {
        advance: (seconds: number) => look(code, engine, moves, seconds),
      });
    },
    game,
    plan,
    momentAt.toString(),
  );
  let reached = 0;
  return (untilSeconds) => {
    const refusals: string[] = [];
    for (;;) {
      // A second at a time, so that a long game never runs out of fuel in one call.
      reached = Math.min(untilSeconds, reached + 1);
      const moment = run(
        label,
        (_code, seconds) => (globalThis as unknown as { advance: Advance }).advance(seconds),
        reached,
      );
      refusals.push(...moment.refusals);
      if (reached >= untilSeconds || moment.status !== "playing") return { ...moment, refusals };
    }
  };
}

export function gameFileIn(args: Arguments | undefined): string {
  return args?.operands[1] === undefined ? shippedGames()[0] : fromUser(args.operands[1]);
}

/** The game, or the one level of it that --level names. */
function askedPartOf(game: Game, args: Arguments): Game {
  const id = args.text("level");
  if (id === undefined) return game;
  const ids = game.levels.map((level) => level.id);
  if (!ids.includes(id))
    throw new InputError(`This game has no level "${id}". Choose ${listed(ids, "or")}.`);
  return levelAlone(game, id);
}

/** @param use is lent the student's code only if the game needs it, since all is far quicker outside the sandbox */
export function withOpenGame<Value>(
  compiled: CompiledHandIn,
  args: Arguments,
  use: (opened: OpenedGame, student?: StudentCode<TowerDefense>) => Value | Promise<Value>,
): Promise<Value> {
  return inSandbox<TowerDefense, Value>(compiled, 1, (student) => {
    const own = ownPartsOf(student);
    const whole = openGame(gameFileIn(args), [...BUILT_IN_PARTS, ...own]);
    const opened = { ...whole, game: askedPartOf(whole.game, args) };
    const written = JSON.stringify(opened.game);
    const needsOwn = own.some(({ type }) => written.includes(`"type":${JSON.stringify(type)}`));
    return use(opened, needsOwn ? student : undefined);
  });
}

function askedPlan(args: Arguments, game: Game, student?: StudentCode<TowerDefense>): Move[] {
  const file = args.text("plan");
  if (!args.has("bot"))
    return file === undefined
      ? []
      : readSettings(fromUser(file), planSchema).sort((a, b) => a.at - b.at);
  if (file !== undefined) throw new InputError("The bot makes its own plan, so leave out --plan.");
  return planThrough(runPlaytest(game, student).levels);
}

export function withGame<Value>(
  compiled: CompiledHandIn,
  args: Arguments,
  play: (opened: OpenedGame, advance: Advance) => Value | Promise<Value>,
): Promise<Value> {
  return withOpenGame(compiled, args, (opened, student) => {
    const plan = askedPlan(args, opened.game, student);
    if (student) return play(opened, sandboxedEngine(student, opened.game, plan));
    const engine = new Engine(opened.game);
    return play(opened, (untilSeconds) => momentAt({ playPlan }, engine, plan, untilSeconds));
  });
}
