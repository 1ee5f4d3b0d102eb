// Follows a game by watching the student's own Dart and DartBoard, so that a mistake in those is not charged again here.
import type { CheckContext, Drawing, Span, WatchedCall } from "bullseye-kit/checks";
import { DARTS, SCORE_STRIP } from "../api";
import type { Darts } from "../api";
import type { Place } from "./places";

export interface DrawnDart {
  place: Place;
  spans: Span[];
  /** The toss that put it there. */
  toss?: WatchedCall;
}

function placeOf({ probes }: WatchedCall): Place {
  return [probes.getX, probes.getY] as Place;
}

/** A board may be made in one game, and used again in the next. */
const boardArguments = new WeakMap<CheckContext<Darts>, Map<number, unknown[]>>();

export function watchGames(context: CheckContext<Darts>): void {
  context.watch("Dart", ["getX", "getY"]);
  context.watch("DartBoard");
  boardArguments.set(context, new Map());
}

/** One call of playDarts. `watchGames` must come first. */
export class Game {
  public readonly total: unknown;
  public readonly calls: WatchedCall[];
  /** One dart that is tossed and drawn three times counts as three. */
  public readonly darts: DrawnDart[];
  private readonly ctx: CanvasRenderingContext2D;
  private readonly called: string | undefined;
  private drawn: Drawing | undefined;

  public constructor(
    public readonly context: CheckContext<Darts>,
    public readonly size: number,
    public readonly interval: number,
  ) {
    this.ctx = context.canvas(size, size + SCORE_STRIP);
    context.watched();
    this.total = context.code.playDarts(this.ctx, size, interval);
    this.called = context.lastCall();
    this.calls = context.watched();
    for (const { object, args } of this.made("DartBoard.constructor"))
      boardArguments.get(context)?.set(object, args);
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

  /** Carrying it out of the sandbox takes time, and many checks never look. */
  public get drawing(): Drawing {
    return (this.drawn ??= this.context.drawingOn(this.ctx));
  }

  public get about(): { called?: string; member: string; pictures: { got: Drawing } } {
    return { called: this.called, member: "playDarts", pictures: { got: this.drawing } };
  }

  public made(member: string): WatchedCall[] {
    return this.calls.filter((call) => call.member === member);
  }

  public spansOf(member: string): Span[] {
    return this.made(member).flatMap(({ drew }) => (drew ? [drew] : []));
  }

  /** What the game's board was made with. One that a static method made was not seen being made. */
  public get boardArguments(): unknown[] {
    const { object } =
      this.made("DartBoard.draw").at(0) ?? this.made("DartBoard.score").at(0) ?? {};
    return boardArguments.get(this.context)?.get(object ?? NaN) ?? [this.size, this.interval];
  }

  /** What the student's own board gives for these places, perhaps after it has been drawn. */
  public scoresOf(places: Place[], isDrawn: boolean = false): number[] {
    const [size = this.size, interval = this.interval] = this.boardArguments as number[];
    const board = new this.context.code.DartBoard(size, interval);
    if (isDrawn) board.draw(this.context.canvas(size, size));
    return places.map((place) => board.score(...place));
  }

  /** One dart may land on another, so each is looked at without the others. */
  public isHidden(dart: DrawnDart): boolean {
    const others = this.spansOf("Dart.draw").filter(
      (span) => !dart.spans.some((own) => own[0] === span[0]),
    );
    return isCovered(this.drawing.without(...others), dart.spans, dart.place[1]);
  }

  /** A dart that wipes the canvas is its own step's to charge. */
  public get isBoardHidden(): boolean {
    return isCovered(
      this.drawing.without(...this.spansOf("Dart.draw")),
      this.spansOf("DartBoard.draw"),
    );
  }

  /** The darts that count: those that were drawn, or where those are not a full set of tossed ones, those that were tossed. */
  public get places(): Place[] {
    const tossed = this.made("Dart.toss").map(placeOf);
    return (this.darts.length === DARTS && this.darts.every(({ toss }) => toss)) ||
      tossed.length === 0
      ? this.darts.map(({ place }) => place)
      : tossed;
  }
}

/**
 * Whether something that was painted on the canvas is gone from the finished picture.
 * @param likelyY where it probably shows, as one row of pixels settles most cases
 */
export function isCovered(drawing: Drawing, spans: Span[], likelyY: number = NaN): boolean {
  const { canvas } = drawing;
  const y = Math.floor(likelyY >= 0 && likelyY < canvas.height ? likelyY : canvas.height / 2);
  if (drawing.uncovered(spans, { ...canvas, y, height: 1 }) > 0) return false;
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
