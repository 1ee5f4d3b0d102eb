// Follows a game by watching the student's own Dart and DartBoard, so that a mistake in those is not charged again here.
import { demand } from "../../../grader/checks/check";
import type { Drawing, Span, Trial, WatchedCall } from "../../../grader/checks/check";
import { sum } from "../../../kit/base/lists";
import { asCode, counted } from "../../../kit/base/words";
import { SCORE_STRIP } from "../api";
import type { Darts } from "../api";
import { placeText } from "./tosses";
import type { Place } from "./tosses";

interface DrawnDart {
  place: Place;
  spans: Span[];
  /** The toss that put it there. */
  toss?: WatchedCall;
}

function placeOf({ probes }: WatchedCall): Place {
  return [probes.getX, probes.getY] as Place;
}

export function watchGames(trial: Trial<Darts>): void {
  trial.watch("Dart", ["getX", "getY"]);
  trial.watch("DartBoard");
}

/** One call of playDarts. `watchGames` must come first. */
export class Game {
  public readonly total: unknown;
  public readonly drawing: Drawing;
  public readonly calls: WatchedCall[];
  /** One dart that is tossed and drawn three times counts as three. */
  public readonly darts: DrawnDart[];
  public readonly about: { called?: string; member: string; pictures: { got: Drawing } };

  public constructor(
    private readonly trial: Trial<Darts>,
    public readonly size: number,
    public readonly interval: number,
  ) {
    const ctx = trial.canvas(size, size + SCORE_STRIP);
    trial.watched();
    this.total = trial.code.playDarts(ctx, size, interval);
    this.drawing = trial.drawingOn(ctx);
    this.about = { called: trial.lastCall(), member: "playDarts", pictures: { got: this.drawing } };
    this.calls = trial.watched();
    const darts = new Map<WatchedCall | number, DrawnDart>();
    for (const call of this.made("Dart.draw")) {
      const toss = this.calls
        .slice(0, this.calls.indexOf(call))
        .findLast(({ member, object }) => member === "Dart.toss" && object === call.object);
      const spans = [
        ...(darts.get(toss ?? call.object)?.spans ?? []),
        ...(call.drew ? [call.drew] : []),
      ];
      darts.set(toss ?? call.object, { place: placeOf(call), spans, toss });
    }
    this.darts = [...darts.values()];
  }

  public made(member: string): WatchedCall[] {
    return this.calls.filter((call) => call.member === member);
  }

  public spansOf(member: string): Span[] {
    return this.made(member).flatMap(({ drew }) => (drew ? [drew] : []));
  }

  /** What the student's own board gives for these places. */
  public scoresOf(places: Place[]): number[] {
    const [size = this.size, interval = this.interval] = (this.made("DartBoard.constructor").at(0)
      ?.args ?? []) as number[];
    const board = new this.trial.code.DartBoard(size, interval);
    return places.map((place) => board.score(...place));
  }

  /** The darts that count: those that were drawn, or where those are not three tossed ones, those that were tossed. */
  public get places(): Place[] {
    const tossed = this.made("Dart.toss").map(placeOf);
    return (this.darts.length === 3 && this.darts.every(({ toss }) => toss)) || tossed.length === 0
      ? this.darts.map(({ place }) => place)
      : tossed;
  }
}

/** Whether something that was painted on the canvas is gone from the finished picture. */
function isCovered(drawing: Drawing, spans: Span[]): boolean {
  // One row of pixels settles most cases.
  if (
    drawing.uncovered(spans, {
      ...drawing.canvas,
      y: Math.floor(drawing.canvas.height / 2),
      height: 1,
    }) > 0
  )
    return false;
  const painted = drawing
    .only(...spans)
    .raster()
    .bounds();
  return (
    painted !== undefined &&
    drawing.uncovered(spans, painted) === 0 &&
    drawing.noticeable(spans, painted) === 0
  );
}

export function demandBoard(game: Game): void {
  const { size, interval, about } = game;
  const drawn = game.made("DartBoard.draw");
  const expected = `new DartBoard(${size}, ${interval}), drawn on ctx`;
  demand(drawn.length > 0, () => ({
    ...about,
    expected,
    got: "no call of a DartBoard's draw",
    mistakes: [[true, "Making a board does not draw it. Ask it to draw itself."]],
  }));
  // A board made before this game, or by a static method, was not seen being made.
  const args = game.made("DartBoard.constructor").find(({ object }) => object === drawn[0].object)
    ?.args ?? [size, interval];
  demand(args[0] === size && args[1] === interval, () => ({
    ...about,
    expected,
    got: `new DartBoard(${args.map(asCode).join(", ")})`,
    mistakes: [
      [args[0] === interval, "The size comes first, then the interval."],
      [true, "Pass on the size and the interval that playDarts was given."],
    ],
  }));
  demand(!isCovered(game.drawing, game.spansOf("DartBoard.draw")), () => ({
    ...about,
    expected,
    got: "a board that is painted over, or cleared, afterwards",
    mistakes: [
      [true, "What is drawn later covers what was drawn before. A background comes first."],
    ],
  }));
}

export function demandThreeDarts({ darts, size, about, calls }: Game): void {
  demand(darts.length === 3, () => ({
    ...about,
    expected: "3 darts, each tossed and then drawn",
    got: `${counted(darts.length, "dart")} drawn`,
    mistakes: [
      [darts.length === 0, "Tossing a dart does not draw it. Ask each dart to draw itself."],
      [
        calls.filter(({ member }) => member === "Dart.toss").length === 3,
        "Three were tossed. Is each of them drawn, after its toss?",
      ],
      [true, "Count the rounds of your loop. Where does it start, and where does it stop?"],
    ],
  }));
  for (const { toss } of darts) {
    demand(
      toss !== undefined &&
        toss.args.length === 2 &&
        toss.args.every((limit) => limit === size || limit === size - 1),
      () => ({
        ...about,
        expected: `dart.toss(${size}, ${size}) before each dart is drawn`,
        got: toss
          ? `dart.toss(${toss.args.map(asCode).join(", ")})`
          : "a dart that is drawn before it is tossed",
        mistakes: [
          [!toss, "Toss first, then draw."],
          [true, "A dart may land anywhere on the board's square, and not on the strip below it."],
        ],
      }),
    );
  }
}

export function demandDartsOnTop(game: Game): void {
  const spans = game.spansOf("Dart.draw");
  const covered = game.darts.filter((dart) => {
    // One dart may land on another.
    const alone = game.drawing.without(
      ...spans.filter((span) => !dart.spans.some((own) => own[0] === span[0])),
    );
    return isCovered(alone, dart.spans);
  });
  demand(game.darts.length > 0 && covered.length === 0, () => ({
    ...game.about,
    expected: "every dart in sight, on top of the board",
    got: covered.length > 0 ? `the dart at ${placeText(covered[0].place)} covered up` : "no darts",
    pictures: {
      got: game.drawing,
      markers: covered.map(({ place: [x, y] }) => ({ x, y, radius: 12 })),
    },
    mistakes: [
      [
        covered.length > 0,
        "What is drawn later covers what was drawn before. Draw the board once, before any dart.",
      ],
    ],
  }));
}

export function demandTotal(game: Game): void {
  const { places, total } = game;
  const scores = game.scoresOf(places);
  demand(places.length > 0 && Object.is(total, sum(scores)), () => ({
    ...game.about,
    expected:
      places.length > 0
        ? `${sum(scores)}, since your board gives ${scores.join(" + ")} for the darts at ${places.map(placeText).join(", ")}`
        : "the total of three darts",
    got: asCode(total),
    mistakes: [
      [total === undefined, "playDarts must return the total, as well as draw it."],
      [
        typeof total === "string",
        "This is text. With a string on either side, + joins instead of adding.",
      ],
      [
        places.length > 0 && total === scores.at(-1),
        "This is the last dart's score alone. Add each score to the total so far.",
      ],
      [total === 0, "Is each dart scored after its toss, and is that score added to the total?"],
      [true, "Is each dart tossed just once, then scored at its own getX() and getY()?"],
    ],
  }));
}

export function demandLabel(game: Game): void {
  const { drawing, about } = game;
  const texts = drawing
    .without(...game.spansOf("DartBoard.draw"), ...game.spansOf("Dart.draw"))
    .texts();
  // Showing the right total while returning a wrong one is one mistake, and so is the reverse.
  const totals = [sum(game.scoresOf(game.places)), game.total].map(String);
  const showing = texts.filter(({ text }) =>
    text.match(/\d+|NaN/g)?.some((number) => totals.includes(String(Number(number)))),
  );
  const hasLabel = texts.some(({ text }) => /\p{L}/u.test(text));
  demand(showing.length > 0 && hasLabel, () => ({
    ...about,
    expected: `the total with a label, such as "Total: ${totals[0]}"`,
    got: texts.length > 0 ? texts.map(({ text }) => asCode(text)).join(", ") : "no text",
    mistakes: [
      [texts.length === 0, "Text gets onto the canvas with fillText. console.log does not draw."],
      [
        texts.some(({ text }) => text.includes("${")),
        "${...} is filled in only between backticks (`), not between quotes.",
      ],
      [showing.length > 0, "A number alone does not say what it is. Add a word."],
      [true, "Is the text drawn after all three scores have been added?"],
    ],
  }));
  const isInSight = ({ span }: { span: Span }): boolean => {
    const { width, height } = drawing.canvas;
    const ink = drawing
      .only(span)
      .raster({ x: -40, y: -40, width: width + 80, height: height + 80 })
      .bounds();
    if (!ink) return false;
    const isOnCanvas =
      ink.y + ink.height * 0.3 >= 0 &&
      ink.y + ink.height * 0.6 <= height &&
      ink.x >= -8 &&
      ink.x + ink.width <= width + 8;
    return isOnCanvas && drawing.noticeable([span], ink) > 0;
  };
  demand(showing.some(isInSight), () => ({
    ...about,
    expected: "the total where it can be read",
    got: `${asCode(showing[0].text)}, off the canvas or hidden on it`,
    mistakes: [
      [
        true,
        "fillText takes the left end of the line that the letters stand on. The strip below the board is 40 high, and a long text can run off the side. And is the text's colour different from what lies behind it?",
      ],
    ],
  }));
}
