// What one check is given: the student's code in a sandbox of its own, and ways to look at what it does.
import { seededRandom } from "../base/random";
import type { Random } from "../base/random";
import { record } from "../canvas/picture";
import type { CompiledHandIn } from "../compile/translation";
import { host } from "../host";
import { FaultError, haltFault } from "../sandbox/fault";
import type { Fault } from "../sandbox/fault";
import type { Interpreter } from "../sandbox/interpreter";
import { StudentCode } from "../sandbox/student-code";
import { Drawing } from "./drawing";
import type { KeptMoves, LongGame } from "./long-game";

export interface Conditions {
  seed: string;
  /** For each call. */
  fuel: number;
  wantsTrace: boolean;
  /** Processor time for the whole check. */
  limitMs: number;
}

export class CheckSession<Code = unknown> extends StudentCode<Code> {
  /** For making up inputs. It follows the grade's seed. */
  public readonly random: Random;
  public exhibited: Drawing | undefined;
  /** The faults that the check said it can do without. */
  public readonly excused = new Set<Fault>();
  /** What the check has said of its long game, if it plays one. */
  public played: LongGame | undefined;
  /** Set for a run on only some of that game's moves. */
  public keptMoves: KeptMoves | undefined;
  private hasDrawn = false;

  public constructor(
    interpreter: Interpreter,
    compiled: CompiledHandIn,
    { seed, fuel, wantsTrace, limitMs }: Conditions,
  ) {
    super(interpreter, compiled, `${seed} guest`, {
      fuel,
      wantsTrace,
      assertTimeLeft: () => undefined,
    });
    const isLate = host().clock.deadlineIn(limitMs);
    this.random = seededRandom(`${seed} inputs`);
    this.limits.assertTimeLeft = (): void => {
      if (!isLate()) return;
      const fault = haltFault(this.hasDrawn ? "drawing" : "time", this.lastMember, compiled);
      this.fail(fault);
    };
  }

  /** What student code has drawn on a canvas so far. */
  public readonly drawingOn = (ctx: CanvasRenderingContext2D): Drawing => {
    this.hasDrawn = true;
    return new Drawing(this.recordingOf(ctx), () => this.limits.assertTimeLeft());
  };

  /** A drawing of the check's own, such as the expected one. */
  public readonly sketch = (
    width: number,
    height: number,
    draw: (ctx: CanvasRenderingContext2D) => void,
  ): Drawing => new Drawing(record(width, height, draw));

  /** Shows a drawing beside the check when it passes. */
  public readonly exhibit = (drawing: Drawing): void => {
    this.exhibited = drawing;
  };

  /** Gives undefined where student code gives no answer, for members that a check can do without. */
  public readonly optional = <Value>(ask: () => Value): Value | undefined => {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      this.excused.add(error.fault);
      return undefined;
    }
  };

  /** Whether the student's code, without its comments, has something in it. This is for choosing a hint, never for judging. */
  public readonly mentions = (pattern: RegExp): boolean =>
    this.compiled.translation.modules.some(
      ({ map, code }) => map && pattern.test(code.replace(/^\/\/#.*/m, "")),
    );

  /**
   * Gives the moves to play: all of them at first, and fewer in each further run after a failure.
   * @param restsOn the other steps whose rules the game relies on
   */
  public readonly longGame = <Move>(moves: Move[], restsOn: string[] = []): Move[] => {
    if (this.played) throw new Error("it calls longGame twice; make two checks of it");
    const stray = restsOn.find((id) =>
      this.compiled.assignment.steps.every((step) => step.id !== id),
    );
    if (stray !== undefined) throw new Error(`its long game rests on "${stray}", which is no step`);
    this.played = { length: moves.length, restsOn };
    return this.keptMoves?.map((index) => moves[index]) ?? moves;
  };

  /** The calls that repeat the latest one. */
  public readonly lastCall = (): string | undefined => this.transcript.lastCall();
}

export type CheckContext<Code> = Pick<
  CheckSession<Code>,
  | "code"
  | "run"
  | "random"
  | "rigRandom"
  | "canvas"
  | "drawingOn"
  | "sketch"
  | "exhibit"
  | "watch"
  | "watched"
  | "optional"
  | "mentions"
  | "lastCall"
  | "longGame"
>;
