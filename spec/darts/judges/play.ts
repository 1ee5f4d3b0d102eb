// Whether the game can be played: a player sees a board, darts on it, and a total that fits them.
// Slips that a player would seldom meet, or could live with, are left to the other checks.
import { asCode, listed } from "bullseye-kit/basics";
import { demand, ILLEGIBLE } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import { DARTS, INTERVAL, radiiOf, RING_POINTS } from "../api";
import type { Darts } from "../api";
import { inWords } from "../examples";
import { colourCount } from "./board";
import { BoardLook } from "./board-look";
import { Game, isCovered } from "./game";
import { drawnInterval } from "./intervals";
import { numbersIn, readTexts, textsOf } from "./label";
import { placeText, throwsLike } from "./places";
import type { Place } from "./places";

const SIZE = 300;
/** How many pixels a line may be out before a player would notice. */
const UNNOTICED = 5;
/** How far a whole scene may be shifted, to make room for a heading. */
const MOST_SHIFT = 45;
/** A game can be played with two darts in three. */
const FEWEST_IN_SIGHT = Math.ceil((2 * DARTS) / 3);
/** Of 100 squares, so many fair tosses reach 70, give or take 3. The edges have 36. */
const [TOSSES, FEWEST_SQUARES] = [120, 42];

/** Values for Math.random. No ring has darts in more than two games, so one wrong ring spoils only half of them. */
const THROWS = [
  [0.52, 0.44, 0.36, 0.35, 0.52, 0.82],
  [0.19, 0.81, 0.95, 0.06, 0.47, 0.06],
  [0.27, 0.72, 0.04, 0.93, 0.82, 0.55],
  [0.54, 0.29, 0.2, 0.19, 0.45, 0.53],
].map(throwsLike);

/** With only two darts, each game keeps one on a diagonal and one near an axis, as those show different slips. */
const THROWS_OF_TWO = [
  [0.36, 0.35, 0.52, 0.82],
  [0.19, 0.81, 0.47, 0.06],
  [0.27, 0.72, 0.82, 0.55],
  [0.2, 0.19, 0.45, 0.53],
];

function boardFault(game: Game, look: BoardLook, radii: number[]): string | undefined {
  if (
    game.made("DartBoard.draw").length === 0 ||
    isCovered(game.drawing, game.spansOf("DartBoard.draw"))
  )
    return "no board in sight";
  const hasRings = (["plain", "tinted"] as const).some((mode) => {
    const { edges } = look.rings(mode);
    const shown = radii.filter((radius) =>
      edges.some((edge) => Math.abs(edge - radius) <= 2 * UNNOTICED),
    );
    return shown.length >= 3;
  });
  return hasRings && colourCount(look, radii) > 1
    ? undefined
    : "a board whose rings cannot be made out";
}

function textFault(game: Game): string | undefined {
  const figures = readTexts(game).filter(({ text }) => numbersIn(text).length > 0);
  if (figures.some(({ flaw }) => !flaw || flaw === "cut-off")) return undefined;
  const { text, flaw } = figures.at(-1) ?? {};
  return flaw ? `${asCode(text)}, which ${ILLEGIBLE[flaw].fact}` : "no total on the canvas";
}

/** Where the darts that can be seen are: their own places, unless their marks are plainly somewhere else. */
function placesInSight(game: Game): Place[] {
  // A mark that only grazes the edge leaves a trace with one renderer, and none with another.
  const { width, height } = game.drawing.canvas;
  const inside = { x: 1, y: 1, width: width - 2, height: height - 2 };
  const marks = game.darts.flatMap((dart) => {
    const ink = game.drawing
      .only(...dart.spans)
      .raster(inside)
      .bounds();
    if (!ink || game.isHidden(dart)) return [];
    const middle: Place = [ink.x + ink.width / 2, ink.y + ink.height / 2];
    const [dx, dy] = middle.map((value, axis) => value - dart.place[axis]);
    const isOnPlace =
      Math.abs(dx) <= ink.width / 2 + UNNOTICED && Math.abs(dy) <= ink.height / 2 + UNNOTICED;
    return [{ place: dart.place, middle, dx, dy, isOnPlace }];
  });
  const isShifted = marks.every(
    ({ dx, dy }) =>
      Math.hypot(dx, dy) <= MOST_SHIFT &&
      Math.hypot(dx - marks[0].dx, dy - marks[0].dy) <= 2 * UNNOTICED,
  );
  return marks.map(({ place, middle, isOnPlace }) => (isOnPlace || isShifted ? place : middle));
}

/** Every total that a player would believe. A dart near a line may count for either ring. */
function fairTotals(places: Place[], radii: number[]): number[] {
  return places.reduce(
    (totals, [x, y]) => {
      const distance = Math.hypot(x - SIZE / 2, y - SIZE / 2);
      const points = [0, -UNNOTICED, UNNOTICED].map(
        (slip) => RING_POINTS[radii.findLastIndex((radius) => distance + slip <= radius)] ?? 0,
      );
      return [...new Set(totals.flatMap((total) => points.map((more) => total + more)))];
    },
    [0],
  );
}

function roundFault(game: Game, places: Place[], radii: number[]): string | undefined {
  if (places.length === 0) return "no darts in sight";
  if (places.length < FEWEST_IN_SIGHT)
    return `only ${inWords(places.length)} ${places.length === 1 ? "dart" : "darts"} in sight`;
  const [texts, totals] = [textsOf(game), fairTotals(places, radii)];
  return texts.flatMap(numbersIn).some((number) => totals.includes(number))
    ? undefined
    : `${listed(texts.map((text) => asCode(text)))} for darts at ${listed(places.map(placeText))}, which are worth ${totals[0]}`;
}

function spreadFault(places: Place[]): string | undefined {
  const isSpread = [0, 1].every((axis) => {
    const values = places.map((place) => place[axis]);
    return Math.max(...values) - Math.min(...values) > SIZE / 8;
  });
  return isSpread ? undefined : "darts that keep to one spot or one line, game after game";
}

/** Darts that keep to the edges, to a line or to one corner reach few of the squares of a grid. */
function reachFault({ context, darts }: Game): string | undefined {
  const limits = (darts.at(0)?.toss?.args ?? [SIZE, SIZE]) as [number, number];
  const called = `new Dart("red").toss(${limits.join(", ")})   // ${TOSSES} times`;
  const reached = context.run(
    { called, member: "Dart.toss" },
    ({ Dart }, [maxX, maxY], count, size) => {
      const squares = new Set<number>();
      const bandOf = (value: number): number => Math.min(9, Math.floor((10 * value) / size));
      for (let toss = 0; toss < count; toss++) {
        const dart = new Dart("red");
        dart.toss(maxX, maxY);
        const [x, y] = [dart.getX(), dart.getY()];
        if (Math.min(x, y) >= 0 && Math.max(x, y) <= size) squares.add(10 * bandOf(x) + bandOf(y));
      }
      return squares.size;
    },
    limits,
    TOSSES,
    SIZE,
  );
  return reached >= FEWEST_SQUARES
    ? undefined
    : "darts that keep to the edges, to a line or to one part of the board, game after game";
}

export function demandPlayable(context: CheckContext<Darts>): void {
  const games = (DARTS === 2 ? THROWS_OF_TWO : THROWS).map((values) => {
    context.rigRandom(values);
    return new Game(context, SIZE, INTERVAL);
  });
  const demandNo = (fault: string | undefined, game: Game = games[0]): void =>
    demand(fault === undefined, () => ({
      ...game.about,
      expected: "a board, darts that land all over it, and the total that they are worth",
      got: fault as string,
      isConsequence: true,
    }));
  const look = new BoardLook(context, SIZE, INTERVAL);
  const radii = radiiOf(SIZE, drawnInterval(look));
  demandNo(boardFault(games[0], look, radii));
  demandNo(textFault(games[0]));
  const places = games.map(placesInSight);
  const faults = games.map((game, index) => roundFault(game, places[index], radii));
  const spoilt = faults.flatMap((fault, index) => (fault ? [index] : []));
  if (spoilt.length > games.length / 2) demandNo(faults[spoilt[0]], games[spoilt[0]]);
  demandNo(spreadFault(places.flat()) ?? reachFault(games[0]));
}
