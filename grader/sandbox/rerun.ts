// The state of a run that decides nothing. Every interpreter follows it, so whatever can run a check can run it again.

export interface Rerun {
  /** Code to run in place of these modules' own, by name. */
  code: Record<string, string>;
  /** Hears what that code tells `require("<probe>").tell`. If this gives a text, so does `tell`. */
  listen(text: string): unknown;
  /** These hear of each text that is printed, and of the moment at which a check finds its failure. */
  onPrint?(text: string, isTyped?: boolean): void;
  onFailure?(): void;
  /** Hears that the latest sandbox does not count, and that the one before it does. */
  onDiscard?(): void;
  /** Code to run in place of a page's script, by that script's text without the space around it. */
  scripts?: Map<string, string>;
  /** Asked after each `listen`. Once it is true, the run stops dead. */
  isOver?(): boolean;
  /** How many times its usual fuel each call and each test gets. */
  fuelFactor?: number;
  /** What is left for the whole run. It goes down as the run goes on, and below 0 the run stops dead. */
  fuel: number;
  /** Whether only passing or failing matters, so that no failure need be described. */
  isBrief: boolean;
  /** The same object for all reruns of one hand-in, which lets them share their preparations. */
  series: object;
}

let current: Rerun | undefined;

export function currentRerun(): Rerun | undefined {
  return current;
}

/** Takes work that the host does from a rerun's fuel. In a grade, that work is limited by time instead. */
export function chargeRerun(fuel: number): void {
  if (current) current.fuel -= fuel;
}

/** @param rerun undefined for work that is no part of the run around it, and costs that nothing */
export async function asRerun<Value>(
  rerun: Rerun | undefined,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  const outer = current;
  current = rerun;
  try {
    return await work();
  } finally {
    current = outer;
  }
}
