import { parseArgs } from "node:util";
import { InputError } from "../../grader/base/errors";
import { commandLine } from "../../grader/node/paths";
import { listed } from "../../grader/base/words";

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

/** A command's arguments, checked against what it takes. */
export class Arguments {
  public readonly operands: string[] = [];
  private readonly values = new Map<string, string>();

  public constructor(command: Command, argv: string[]) {
    const options = Object.fromEntries(
      Object.entries(command.flags).map(([name, { value }]) => [
        name,
        { type: value ? "string" : "boolean" } as const,
      ]),
    );
    for (const token of parseArgs({ args: argv, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      const flag = Object.hasOwn(command.flags, token.name) ? command.flags[token.name] : undefined;
      const known = Object.keys(command.flags).map((name) => `--${name}`);
      if (!flag)
        throw new InputError(
          `${command.name} has no flag ${token.rawName}; it takes ${listed(known) || "none"}.`,
        );
      if (flag.value && (!token.value || token.value.startsWith("--")))
        throw new InputError(
          `${token.rawName} needs a value, as in ${token.rawName} ${flag.value}.`,
        );
      if (!flag.value && token.value !== undefined)
        throw new InputError(`${token.rawName} takes no value.`);
      this.values.set(token.name, token.value ?? "");
    }
    const extra = this.operands[command.operands.length] as string | undefined;
    if (extra !== undefined)
      throw new InputError(
        `${command.name} did not expect "${extra}"; put a path with spaces in quotes, or see ${commandLine(command.name, "--help")}.`,
      );
    const lacking = command.operands
      .slice(this.operands.length)
      .find((operand) => !operand.startsWith("["));
    if (lacking)
      throw new InputError(
        `${command.name} needs ${lacking}, as in ${commandLine(command.name, ...command.example)}.`,
      );
  }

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

export function helpFor({ name, operands, about, flags, example }: Command): string {
  const rows = Object.entries(flags).map(
    ([flag, { value, help }]) => `  ${`--${flag} ${value ?? ""}`.padEnd(20)}${help}\n`,
  );
  const usage = ["bullseye", name, ...operands, ...(rows.length > 0 ? ["[flags]"] : [])].join(" ");
  return `Usage: ${usage}\n\n${about}\n\n${rows.join("")}${rows.length > 0 ? "\n" : ""}Example: ${commandLine(name, ...example)}\n`;
}
