// Tells what is wrong with a board's scores from how they lie, whichever check it has failed.
import { sum } from "bullseye-kit/basics";
import type { Mistake } from "bullseye-kit/checks";
import { INTERVAL, MIN_RADIUS, POINTS_OUTWARD, RING_POINTS } from "../api";
import { scoresIntervalOffRadius } from "./intervals";
import type { Place } from "./places";
import { ScoredBoard, STEP } from "./scores";
import { DIAMETER_AS_RADIUS, INTERVAL_OFF_RADIUS } from "./shared-hints";

/** The survey's grid runs from one size before the board to one size after it, in this many steps. */
const GRID = 30;
const IN_ORDER = [...POINTS_OUTWARD, 0].join();
/** What each ring gives if the points of all the circles around it count too. */
const ADDED_UP = [
  ...POINTS_OUTWARD.map((_points, ring) => sum(POINTS_OUTWARD.slice(ring))),
  0,
].join();
const [MOST, , , LEAST] = POINTS_OUTWARD;

/** Mistakes in working out the distance, which show in the shape that the scores make. */
function distanceMistakes(board: ScoredBoard): Mistake[] {
  const { size, context } = board;
  const side = Array.from({ length: GRID + 1 }, (_, step) => (step * 3 * size) / GRID - size);
  const places = side.flatMap((y) => side.map((x): Place => [x, y]));
  const scores = context.optional(() => board.scores(places));
  if (!scores) return [];
  const follows = (distanceOf: (dx: number, dy: number) => number): boolean => {
    const onAxis = places.map(([x, y]) => board.at(distanceOf(x - size / 2, y - size / 2)));
    return String(context.optional(() => board.scores(onAxis))) === String(scores);
  };
  const isFarOut = (place: Place): boolean =>
    place.some((value) => value === side[0] || value === side[GRID]);
  const best = places.filter((_, index) => scores[index] === MOST);
  const isEnclosed = best.length > 0 && !best.some(isFarOut);
  const middle = [0, 1].map((axis) => sum(best.map((place) => place[axis])) / best.length);
  const isAround = (value: number): boolean =>
    isEnclosed && middle.every((own) => Math.abs(own - value) < size / 20);
  const isRound = follows(Math.hypot);
  return [
    {
      when: context.mentions(/\^ *2/),
      hint: "In TypeScript, ^ is not a power. Multiply the number by itself, or use **.",
    },
    {
      when: new Set(scores).size === 1 && board.bands().length === 1,
      hint: "Every place gets the same score, near or far. Follow one dart through score by hand: what is its distance, what is that compared with, and which return is reached?",
    },
    {
      when: isAround(0),
      hint: `The top left corner gets ${MOST}. Is the distance measured from the centre of the board?`,
    },
    {
      when: isAround(size),
      hint: `The bottom right corner gets ${MOST}. Where is the centre of a board that is size across?`,
    },
    {
      when: isEnclosed && !isAround(size / 2),
      hint: "The highest scores lie around another place than this board's centre. Work the centre out from size, and take it away from both x and y.",
    },
    {
      when:
        !isRound &&
        (scores.every((points, index) => points === scores[index % side.length]) ||
          scores.every((points, index) => points === scores[index - (index % side.length)])),
      hint: "Only one of x and y makes any difference to the score. Does the distance use both?",
    },
    {
      when: !isRound && follows((dx, dy) => Math.max(Math.abs(dx), Math.abs(dy))),
      hint: "Your rings are squares: x and y are tested one by one. The distance combines them, as in Pythagoras' theorem.",
    },
    {
      when: !isRound && follows((dx, dy) => Math.abs(dx) + Math.abs(dy)),
      hint: "Your rings are diamonds: adding the two differences gives the way round the corner, not the straight line.",
    },
    {
      when: best.some(isFarOut) && !isRound,
      hint: `Some darts far off the board get ${MOST}. Compare your distance with Pythagoras' theorem: what is squared, and what is added?`,
    },
  ];
}

/** Mistakes in the tests, which show in the scores on the way out from the centre. */
function cascadeMistakes(board: ScoredBoard): Mistake[] {
  const { radii, context } = board;
  const [points, edges] = [board.pointsOutward(), board.edges()];
  const values = board.bands().map((band) => band.points);
  const outward = [...radii].reverse();
  const liesAt = (wanted: number[], within: number = STEP): boolean =>
    edges.length === wanted.length &&
    edges.every((edge, index) => Math.abs(edge - wanted[index]) <= within);
  const isOnLines =
    edges.length > 0 && radii.filter((radius) => board.hasEdgeAt(radius)).length === edges.length;
  const isInOrder = points === IN_ORDER;
  const isExampleRight = (): boolean =>
    context.optional(() => new ScoredBoard(context, 300, INTERVAL).changesAtInnerLines()) === true;
  return [
    {
      when: values.includes(undefined),
      hint: "For some places score gives undefined. Follow this dart through it: does it reach a return, and does what is returned there have a value?",
    },
    { when: values.some((value) => typeof value !== "number"), hint: "score gives back a number." },
    {
      when: points === `${LEAST},0`,
      hint: `Every hit scores ${LEAST}. A dart in the bullseye is inside all four circles, so the order of your tests matters, and only one of them may win.`,
    },
    {
      when: points === ADDED_UP,
      hint: "A dart gets the points of every circle that it is inside, added up. Only one of your tests may win.",
    },
    {
      when: board.startsWith(RING_POINTS),
      hint: "The points are the wrong way round: the most are in the middle.",
    },
    {
      when: values.length > 1 && values[0] === 0 && values.at(-1) !== 0,
      hint: "The centre scores 0, and darts far away score more. Which way round do your comparisons point?",
    },
    {
      when:
        values[0] === MOST && (board.hasEdgeAt(2 * outward[0]) || board.hasEdgeAt(2 * radii[0])),
      hint: DIAMETER_AS_RADIUS,
    },
    {
      when: (!isOnLines || edges.length < 4) && scoresIntervalOffRadius(context),
      hint: INTERVAL_OFF_RADIUS,
    },
    {
      when: liesAt(outward.map(Math.sqrt)),
      hint: "This compares a squared distance with a plain radius. Is the square root missing?",
    },
    {
      when: isOnLines && points === POINTS_OUTWARD.join(),
      hint: `Everything beyond the third ring scores ${LEAST}. Where does the board end?`,
    },
    {
      when: isOnLines && edges.length === 4 && board.startsWith(POINTS_OUTWARD) && !isInOrder,
      hint: "The four rings are right. What does the handout give a dart that misses them all?",
    },
    {
      when: isOnLines && edges.length === 4 && !isInOrder,
      hint: "The score changes in the right places. Compare the points of each ring with the handout.",
    },
    {
      when: isOnLines && edges.length < 4,
      hint: "A ring's points are never given. Does an earlier test catch its darts first, or does a later one replace its points? If not, check the radius and the points in each test.",
    },
    {
      when:
        isInOrder &&
        !isOnLines &&
        liesAt(outward, 1) &&
        context.mentions(/Math\.(floor|round|ceil|trunc)/),
      hint: "The score changes less than a pixel from the line. Darts land between pixels too: is the distance, the centre or a radius rounded?",
    },
    {
      when: isInOrder && board.hasEdgeAt(MIN_RADIUS) && !board.hasEdgeAt(outward[0]),
      hint: "The bullseye scores out to its least allowed radius only. Its real radius depends on the size and the interval.",
    },
    {
      when: !isOnLines && board.size !== 300 && isExampleRight(),
      hint: "The scores fit the handout's example, and not this board. Work the centre and the radii out from the board's fields.",
    },
    {
      when: !isOnLines && edges.length >= 3 && IN_ORDER.includes(points),
      hint: "The points come in the right order, and change at other distances than the rings do. Does each test use the radius of its own ring?",
    },
  ];
}

export function scoreMistakes(board: ScoredBoard): Mistake[] {
  return [
    ...distanceMistakes(board),
    ...(board.context.optional(() => cascadeMistakes(board)) ?? []),
  ];
}
