import { InputError } from "../../grader/base";
import type { Command } from "../common/command";
import { commandLine } from "../common/command-line";

/**
 * Without "--", npm keeps a flag for itself and passes on only the word after it. It leaves a trace
 * in the environment, so we can stop and give the command that was meant instead of doing something else.
 */
export function assertNoSwallowedFlags(command: Command, argv: string[]): void {
  if (process.env.npm_lifecycle_event !== command.name || argv.some((arg) => arg.startsWith("--")))
    return;
  const traces = Object.keys(process.env).flatMap((key) => {
    const name = key.replace(/^npm_config_/, "").replaceAll("_", "-");
    const value = process.env[key];
    // npm's own "browser" setting may well be in a user's configuration, naming a program.
    const isFlag =
      key.startsWith("npm_config_") &&
      Object.hasOwn(command.flags, name) &&
      (command.flags[name].value !== undefined || value === "true");
    return isFlag ? [{ name, value, takesValue: command.flags[name].value !== undefined }] : [];
  });
  if (traces.length === 0) return;
  const strayed = traces.filter(({ value, takesValue }) => takesValue && value === "true");
  const operands = argv.slice(0, Math.max(0, argv.length - strayed.length));
  const loose = argv.slice(operands.length);
  const takeLoose = (placeholder: string): string => {
    const fits = (word: string): boolean => (placeholder === "N") === /^[\d.]+$/.test(word);
    return loose.splice(Math.max(0, loose.findIndex(fits)), 1)[0] ?? placeholder;
  };
  const flags = traces.flatMap((trace) => {
    const placeholder = command.flags[trace.name].value;
    return [
      `--${trace.name}`,
      ...(placeholder
        ? [strayed.includes(trace) ? takeLoose(placeholder) : (trace.value ?? "")]
        : []),
    ];
  });
  const cause =
    process.platform === "win32" ? "was left out, or PowerShell dropped it" : "was left out";
  throw new InputError(
    `npm kept --${traces[0].name} for itself, because "--" ${cause}. Run: ${commandLine(command.name, ...operands, ...flags)}`,
  );
}
