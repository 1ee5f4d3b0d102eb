// The parameters of darts, and the passages that show them. The checks read parameters.json themselves.
import { listed } from "bullseye-kit/basics";
import type { Variation } from "bullseye-kit/basics";
import { exampleIntervalFor, inWords, movedSize } from "./examples";
import type parameters from "./parameters.json";

type Values = typeof parameters;
type Passages = Record<string, string[]>;

const DART_COLOURS = ["#111111", "#7b2d8e", "#00664a", "#a3123a", "#0b4fd0", "#6b4a00"];
const SAMPLE_COLOURS = ["black", "purple", "green", "navy", "maroon", "teal"];

const quoted = (words: string[]): string => words.map((word) => `"${word}"`).join(", ");
const inProse = (numbers: number[]): string => listed(numbers.map(String));
const diametersOf = (size: number, interval: number): number[] =>
  [0, 1, 2, 3].map((ring) => size - ring * interval);
const radiiText = (size: number, interval: number): string =>
  inProse(diametersOf(size, interval).map((diameter) => diameter / 2));

function inAnswers({ minRadius, ringPoints, darts }: Values): Passages {
  const [bullseye, inner, middle, outer] = ringPoints;
  const count = inWords(darts);
  const sampleDarts = SAMPLE_COLOURS.slice(0, darts).map((colour) => `new Dart("${colour}")`);
  return {
    "solution/darts/DartBoard.ts": [
      `MIN_BULLSEYE_RADIUS = ${minRadius}`,
      `BULLSEYE_POINTS = ${bullseye}`,
      `INNER_POINTS = ${inner}`,
      `MIDDLE_POINTS = ${middle}`,
      `OUTER_POINTS = ${outer}`,
    ],
    "solution/darts/DartsGame.ts": [
      `a board, ${count} tosses`,
      `[${quoted(DART_COLOURS.slice(0, darts))}]`,
      `score of the ${count} darts`,
    ],
    "starter/darts/DartsGame.ts": [`toss and draw ${count} darts`],
    "spec/darts/sample/DartBoard.ts": [
      `MIN_RADIUS = ${minRadius}`,
      `POINTS = [${ringPoints.join(", ")}]`,
    ],
    "spec/darts/sample/DartsGame.ts": [
      `game of ${count} darts`,
      `total of the ${count} darts`,
      `[${sampleDarts.join(", ")}]`,
    ],
  };
}

function inSpecimens({ minRadius, ringPoints, darts }: Values): Passages {
  const [bullseye, inner, , outer] = ringPoints;
  const colours = DART_COLOURS.slice(0, darts);
  const interval = exampleIntervalFor(minRadius);
  const sized = (size: number): number => movedSize(size, minRadius);
  const wrongPoints = inner > 5 && !ringPoints.includes(inner - 5) ? inner - 5 : bullseye + 1;
  const ringByRing = `of [${ringPoints.toReversed().join(", ")}].entries()`;
  // Five specimens add a constant below this one, and each names it twice.
  const radiusLines = Array<string>(10).fill(`MIN_BULLSEYE_RADIUS = ${minRadius}`);
  return {
    "spec/darts/specimens/right.yaml": [
      ...radiusLines,
      `'${quoted(colours.slice(1))}': '${quoted(colours.slice(1).fill(colours[0]))}'`,
      `one dart, tossed ${inWords(darts)} times`,
      `[${quoted(colours)}]': "TOSSES = ${darts}"`,
      `pts / ${darts * bullseye}`,
    ],
    "spec/darts/specimens/wrong.yaml": [
      `150 - ${interval / 2} * ring`,
      // These rings must be wrong, and still near enough to play on.
      `centre * (1 - ring / ${interval < 70 ? 5.5 : 4})`,
      `a radius of exactly ${minRadius} refused`,
      `exactly ${minRadius} is allowed`,
      `{ ${sized(200)}: 40, ${sized(300)}: 73, ${sized(301)}: 73, ${sized(302)}: 74, ${sized(400)}: 106 }`,
      `centre) { return ${outer}; }`,
      ringByRing,
      ringByRing,
      `scores out to ${minRadius}`,
      `name: ${wrongPoints} points for ${inner}`,
      `"INNER_POINTS = ${inner}": "INNER_POINTS = ${wrongPoints}"`,
      `new DartBoard(300, ${interval})`,
      `name: ${darts === 2 ? "a single dart" : `${inWords(darts - 1)} darts`}\n  replace: { ', "${colours[darts - 1]}"'`,
      `after all ${inWords(darts)} scores`,
      `DART_COLORS[${darts}]`,
    ],
  };
}

function inTexts({ minRadius, ringPoints, darts }: Values): Passages {
  const [bullseye, inner, middle, outer] = ringPoints;
  const count = inWords(darts);
  const interval = exampleIntervalFor(minRadius);
  const board = `new DartBoard(300, ${interval})`;
  const radii = radiiText(300, interval);
  const size = movedSize(300, minRadius);
  const keptRow = `| ${size} | 70 | 70 | ${minRadius + 5} |`;
  const clampedRow = `| ${size} | 80 | 73 | ${minRadius + 0.5} |`;
  const widening = `new DartBoard(${size}, interval)`;
  return {
    "spec/darts/pictures.json": [
      `"board.png": "--size 300 --interval ${interval}`,
      `"clamped.png": "--size ${size}`,
    ],
    "spec/darts/handout.md": [
      `a game that tosses ${count} darts`,
      `with ${count} darts on it`,
      `This is \`${board}\``,
      `Rings of radius ${radii}, worth ${inProse(ringPoints.toReversed())} points`,
      `must be at least ${minRadius}`,
      keptRow,
      clampedRow,
      `new DartBoard(${size}, 80): rings of radius ${radiiText(size, 73)}`,
      `are worth **${inProse(ringPoints)}**`,
      `tosses ${count} darts within`,
      `\`Total: ${bullseye + middle}\``,
    ],
    "notebooks/01-welcome.ipynb": [
      `with ${count} darts on it`,
      `const darts = ${darts}`,
      `darts * ${bullseye}`,
    ],
    "notebooks/02-dart.ipynb": [
      `like the ${count} here`,
      `${count[0].toUpperCase()}${count.slice(1)} X marks`,
    ],
    "notebooks/03-dartboard.ipynb": [
      `This is \`${board}\``,
      `Rings of radius ${radii}`,
      `diameters of \`${board}\``,
      `The diameters are ${inProse(diametersOf(300, interval))}, so the radii are ${radii}`,
      `differ by only ${interval / 2}`,
      `${board}.draw`,
    ],
    "notebooks/04-clamping.ipynb": [
      `new DartBoard(${size}, 80), with a bullseye of radius ${minRadius + 0.5}`,
      `your board, ${size} across`,
      widening,
      widening,
      `must be at least ${minRadius}`,
      `Keep the ${minRadius} in`,
      keptRow,
      clampedRow,
      `| ${size + 20} | 80 | 80 | ${minRadius} |`,
      `allowed **radius** is ${minRadius}`,
    ],
    "notebooks/05-scoring.ipynb": [
      `**${bullseye}, ${inner}, ${middle} or ${outer}**`,
      `as you did the ${minRadius}`,
      `showScores(${board}`,
    ],
    "notebooks/06-darts-game.ipynb": [
      `tosses ${count} darts within`,
      `Loop over ${count} colours`,
      `playDarts(ctx, 300, ${interval})`,
    ],
  };
}

export default {
  parameters: {
    // Below 30 a board's spokes can hide its bullseye from the checks, and above 55 their boards lack room.
    minRadius: { about: "The bullseye's least radius", low: 30, high: 55 },
    ringPoints: { about: "The rings' points, bullseye first", low: 1, high: 500, count: 4 },
    darts: { about: "How many darts a game has", low: 2, high: DART_COLOURS.length },
  },
  problemWith: ({ ringPoints }): string | undefined =>
    ringPoints.some((points, ring) => points >= ringPoints[ring - 1])
      ? "ringPoints go from the bullseye outward, and each ring must be worth less than the one inside it."
      : undefined,
  passages: (values): Passages => ({
    ...inAnswers(values),
    ...inSpecimens(values),
    ...inTexts(values),
  }),
} satisfies Variation<Values>;
