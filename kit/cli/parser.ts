// A command's arguments and help, by commander.
import { Command as Parser, CommanderError, InvalidArgumentError } from "commander";
import { InputError } from "../../grader/base";
import { Arguments } from "../common/command";
import type { Command } from "../common/command";
import { commandLine } from "../common/command-line";

/** A flag's value may not be left out, or the next flag would be taken for it. */
function checkedValue(value: string): string {
  if (value === "" || value.startsWith("--")) throw new InvalidArgumentError("It needs a value.");
  return value;
}

function parserFor({ name, about, operands, flags, example }: Command): Parser {
  const parser = new Parser(`bullseye ${name}`)
    .description(about.replaceAll("\n", " "))
    .addHelpText("after", `\nExample: ${commandLine(name, ...example)}`)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const operand of operands)
    parser.argument(operand.startsWith("[") ? operand : `<${operand}>`);
  for (const [flag, { value, help }] of Object.entries(flags)) {
    if (value) parser.option(`--${flag} <${value}>`, help, checkedValue);
    else parser.option(`--${flag}`, help);
  }
  return parser;
}

function adviceOn({ code }: CommanderError, { name, example }: Command): string {
  if (code === "commander.missingArgument") return `Try ${commandLine(name, ...example)}`;
  const help = commandLine(name, "--help");
  const isExtra = code === "commander.excessArguments";
  return isExtra ? `Put a path with spaces in quotes, or see ${help}` : `See ${help}`;
}

/** @returns undefined if the help was asked for, and has been printed */
export function parse(command: Command, argv: string[]): Arguments | undefined {
  const values = new Map<string, string>();
  const parser = parserFor(command);
  for (const flag of Object.keys(command.flags))
    parser.on(`option:${flag}`, (value: string = "") => values.set(flag, value));
  try {
    return new Arguments(parser.parse(argv, { from: "user" }).args, values);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const what = error.message.replace(/^error: |\.$/g, "").replaceAll("\n", " ");
    throw new InputError(`${command.name}: ${what}. ${adviceOn(error, command)}.`);
  }
}

/** The list of commands, each with its summary. */
export function overview(summaries: Record<string, string>): string {
  const parser = new Parser("bullseye").helpCommand(false);
  for (const [name, summary] of Object.entries(summaries)) parser.command(name).summary(summary);
  return `${parser.helpInformation()}\nEach has --help, as in: ${commandLine("grade", "--help")}`;
}
