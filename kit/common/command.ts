import { InputError } from "../../grader/base";

export interface Flag {
  help: string;
  /** What stands for its value in the help, such as "N". A flag without one is a switch. */
  value?: string;
}

export interface Command {
  name: string;
  /** Its positional arguments, such as ["A", "[PATH]"]. */
  operands: string[];
  about: string;
  flags: Record<string, Flag>;
  example: string[];
  /** @returns the exit status */
  run(args: Arguments): Promise<number>;
}

export const EXIT = { done: 0, belowMinimum: 1, badInput: 2, ourFault: 3 } as const;

export interface Range {
  low: number;
  high: number;
  whole?: boolean;
}

export const PORT_RANGE: Range = { low: 1, high: 65_535, whole: true };
export const SEED_RANGE: Range = { low: 0, high: 2 ** 32 - 1, whole: true };

/** A command's arguments, as they were typed. */
export class Arguments {
  /** @param values of each flag that was given; "" for a switch */
  public constructor(
    public readonly operands: string[],
    private readonly values: Map<string, string>,
  ) {}

  public has(name: string): boolean {
    return this.values.has(name);
  }

  public text(name: string): string | undefined {
    return this.values.get(name);
  }

  public required(name: string, example: string): string {
    const value = this.text(name);
    if (value === undefined)
      throw new InputError(`--${name} is needed, as in --${name} ${example}.`);
    return value;
  }

  public number(name: string, { low, high, whole }: Range): number | undefined {
    const text = this.text(name)?.trim();
    if (text === undefined) return undefined;
    const value = Number(text);
    if ((whole ? /^-?\d+$/ : /^-?(\d+\.?\d*|\.\d+)$/).test(text) && value >= low && value <= high)
      return value;
    throw new InputError(
      `--${name} must be a ${whole ? "whole " : ""}number from ${low} to ${high}, not "${text}".`,
    );
  }
}
