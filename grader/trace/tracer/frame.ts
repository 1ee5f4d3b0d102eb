// One call of a student's function, as instrumented code sees it. instrument/ writes the calls of these methods.
export type Reader = () => unknown;

/** What a frame needs of the tracer. */
export interface Follower {
  /** The innermost frame that is running. */
  current: LiveFrame | undefined;
  began(frame: LiveFrame): void;
  step(frame: LiveFrame, site: number, outcome?: [unknown]): void;
  /** The frame has ended, or waits. */
  left(frame: LiveFrame, isForGood: boolean): void;
}

/** The frame of a call that nobody follows. */
export const IDLE = {
  on: false,
  test: (_site: number, value: unknown): unknown => value,
  gives: (_site: number, value: unknown): unknown => value,
  away: (value: unknown): unknown => value,
  back: (_site: number, value: unknown): unknown => value,
  threw: (): void => undefined,
  leave: (): void => undefined,
};

export class LiveFrame {
  public readonly on = true;
  public caller: LiveFrame | undefined = undefined;
  public depth = 0;
  /** The number of its first step. */
  public id = 0;
  public isOutermost = false;
  public isTop = false;
  /** The site that it has reached, and the one whose variables it has. */
  public reached: number;
  public ofValues: number;
  public values: unknown[] = [];
  public outside: Reader[] = [];
  /** What it has returned or thrown. */
  public outcome: [unknown] | undefined = undefined;
  private isAway = true;

  /** @param base what to add to the sites of its script, to get their numbers among all */
  public constructor(
    private readonly tracer: Follower,
    public readonly call: number,
    private readonly base: number,
  ) {
    this.reached = this.ofValues = call;
  }

  public begin(values: unknown[], outside: Reader[], isTop: boolean = false): void {
    this.values = values;
    this.outside = outside;
    this.isTop = isTop;
    this.resume();
    this.tracer.began(this);
    this.tracer.step(this, this.call);
  }

  public at(site: number, values: unknown[]): void {
    this.resume();
    this.values = values;
    this.tracer.step(this, (this.reached = this.ofValues = this.base + site));
  }

  /** @param ifTrue the site for a condition that holds. The next one is for one that does not. */
  public test(ifTrue: number, value: unknown): unknown {
    this.resume();
    this.tracer.step(this, (this.reached = this.base + ifTrue + (value ? 0 : 1)));
    return value;
  }

  public gives(site: number, value: unknown): unknown {
    this.resume();
    this.tracer.step(this, (this.reached = this.base + site), (this.outcome = [value]));
    return value;
  }

  public threw(site: number, error: unknown): void {
    this.resume();
    this.tracer.step(this, this.base + site, (this.outcome = [error]));
  }

  public away(value?: unknown): unknown {
    this.pause(false);
    return value;
  }

  public back(site: number, value: unknown): unknown {
    this.resume();
    this.tracer.step(
      this,
      (this.reached = this.base + site),
      value === undefined ? undefined : [value],
    );
    return value;
  }

  public leave(): void {
    this.pause(true);
  }

  private pause(isForGood: boolean): void {
    if (!this.isAway) this.tracer.current = this.caller;
    this.isAway = true;
    this.tracer.left(this, isForGood);
  }

  /** A function that has waited goes on under whoever is running now. */
  private resume(): void {
    if (this.isAway) {
      this.caller = this.tracer.current;
      this.depth = (this.caller?.depth ?? 0) + 1;
      this.isAway = false;
    }
    this.tracer.current = this;
  }
}
