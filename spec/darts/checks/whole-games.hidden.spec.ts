// An evening of darts, in which boards and darts are used again and again. Its name makes it run after the other checks.
import { asCode, listed, randomWhole, sum } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import { checksFor, demand } from "bullseye-kit/checks";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import { DARTS, MIN_RADIUS, radiiOf, RING_POINTS, sized } from "../api";
import type { Dart, DartBoard, Darts } from "../api";
import { Game, watchGames } from "../judges/game";
import { numbersIn, textsOf } from "../judges/label";
import { placeText } from "../judges/places";
import type { Place } from "../judges/places";

interface Board {
  size: number;
  interval: number;
}

interface Move {
  /** A whole game, or one toss at a board that is kept all evening, or drawing that board. */
  kind: "game" | "toss" | "draw";
  board: Board;
  /** The next values of Math.random. A move has its own, so that it stays the same when others are left out. */
  luck: number[];
}

const MOVES = 35;
const KINDS: Move["kind"][] = ["game", "toss", "toss", "draw", "toss", "game", "toss"];

function movesFrom(random: Random): Move[] {
  // The last of these needs clamping.
  const boards = [44, 48, 200].map((least) => ({
    size: sized(randomWhole(random, 240, 480)),
    interval: least + randomWhole(random, 0, 4),
  }));
  const luckOf = (value: () => number): number[] => Array.from({ length: 2 * DARTS }, value);
  const ordinary = Array.from({ length: MOVES }, (_, index) => ({
    kind: KINDS[index % KINDS.length],
    board: boards[randomWhole(random, 0, boards.length - 1)],
    luck: luckOf(random),
  }));
  // Chance would seldom bring these: every dart in the bullseye, and every dart in a corner.
  const rare = [0.47, 0.02].map((least): Move => {
    return { kind: "game", board: boards[0], luck: luckOf(() => least + 0.06 * random()) };
  });
  return [...ordinary, ...rare];
}

/** @returns undefined for a place on a line, where engines disagree in the last digit */
function pointsAt({ size, interval }: Board, [x, y]: Place): number | undefined {
  const radii = radiiOf(size, Math.min(interval, Math.floor((size - 2 * MIN_RADIUS) / 3)));
  const distance = Math.hypot(x - size / 2, y - size / 2);
  if (radii.some((radius) => Math.abs(radius - distance) < 1e-6)) return undefined;
  return RING_POINTS[radii.findLastIndex((radius) => distance <= radius)] ?? 0;
}

class Evening {
  private readonly lines: string[] = [];
  private readonly boards = new Map<Board, { name: string; own: DartBoard }>();
  private dart: Dart | undefined;

  public constructor(private readonly context: CheckContext<Darts>) {}

  public game({ size, interval }: Board, isLabelRead: boolean): void {
    const game = new Game(this.context, size, interval);
    this.lines.push(`playDarts(ctx, ${size}, ${interval})`);
    const { places, total } = game;
    this.demand(places.length === DARTS, () => ({
      member: "playDarts",
      expected: `${DARTS} darts`,
      got: `${places.length}`,
    }));
    const points = places.map((place) => pointsAt({ size, interval }, place));
    if (points.includes(undefined)) return;
    const expected = sum(points as number[]);
    const why = `for the darts at ${listed(places.map(placeText))}`;
    this.demand(total === expected, () => ({
      member: "playDarts",
      expected: `${expected}, ${why}`,
      got: asCode(total),
    }));
    if (!isLabelRead) return;
    this.demand(textsOf(game).flatMap(numbersIn).includes(expected), () => ({
      member: "playDarts",
      expected: `a total of ${expected} on the canvas, ${why}`,
      got: listed(textsOf(game).map((text) => asCode(text))) || "no text",
    }));
  }

  public toss(board: Board): void {
    const { name, own } = this.kept(board);
    if (!this.dart) this.lines.push('const dart = new Dart("red")');
    this.dart ??= new this.context.code.Dart("red");
    this.dart.toss(board.size, board.size);
    const place: Place = [this.dart.getX(), this.dart.getY()];
    this.lines.push(`dart.toss(${board.size}, ${board.size})   // lands at ${placeText(place)}`);
    this.demand(
      place.every((value) => value >= 0 && value <= board.size),
      () => ({
        member: "Dart.toss",
        expected: `x and y from 0 to ${board.size}`,
        got: placeText(place),
      }),
    );
    this.lines.push(`${name}.score(dart.getX(), dart.getY())`);
    const [got, expected] = [own.score(...place), pointsAt(board, place)];
    this.demand(expected === undefined || got === expected, () => ({
      member: "DartBoard.score",
      expected: String(expected),
      got: asCode(got),
    }));
  }

  public draw(board: Board): void {
    const { name, own } = this.kept(board);
    this.lines.push(`${name}.draw(ctx)`);
    own.draw(this.context.canvas(board.size, board.size));
  }

  private kept(board: Board): { name: string; own: DartBoard } {
    const known = this.boards.get(board);
    if (known) return known;
    const name = `board${this.boards.size > 0 ? this.boards.size + 1 : ""}`;
    this.lines.push(`const ${name} = new DartBoard(${board.size}, ${board.interval})`);
    const made = { name, own: new this.context.code.DartBoard(board.size, board.interval) };
    this.boards.set(board, made);
    return made;
  }

  private demand(holds: boolean, explain: () => Mismatch): void {
    demand(holds, () => ({ called: this.lines.join("\n"), ...explain() }));
  }
}

checksFor<Darts>("game")(
  "game-long",
  "a long evening of games shows no other mistake",
  (context) => {
    const all = movesFrom(context.random);
    const moves = context.longGame(all, ["dart", "clamping", "scoring"]);
    watchGames(context);
    const evening = new Evening(context);
    for (const move of moves) {
      context.rigRandom(move.luck);
      // Reading a canvas is costly, so it is left to the games with the rare totals.
      evening[move.kind](move.board, all.indexOf(move) >= MOVES);
    }
  },
);
