// An assignment's parameters: what spec/<a>/vary.ts says of them, and their values in parameters.json.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import {
  checkedSettings,
  fields,
  InputError,
  messageOf,
  readSettings,
  text,
} from "../../../grader/base";
import type { Parameter, ParameterValue, Variation } from "../../../grader/base";
import type { Assignment } from "../../../grader";
import { host } from "../../../grader";
import { forUser } from "../../../grader/node";

export type Values = Record<string, ParameterValue>;

export interface Variable {
  assignment: Assignment;
  variation: Variation;
  /** Those that are in force. */
  values: Values;
}

const whole = v.pipe(v.number("a whole number"), v.integer("a whole number"));

const variationSchema = fields({
  parameters: v.record(
    v.string(),
    fields({ about: text, low: whole, high: whole, count: v.optional(whole) }),
    "an object with one entry for each parameter",
  ),
  problemWith: v.optional(v.function("a function")),
  passages: v.function("a function"),
});

export function variationFile({ folder }: Assignment): string {
  return path.join(folder, "vary.ts");
}

export function valuesFile({ folder }: Assignment): string {
  return path.join(folder, "parameters.json");
}

export function allowedText({ low, high, count }: Parameter): string {
  const what = count === undefined ? "a whole number" : `${count} whole numbers`;
  return `${what} from ${low} to ${high}${count === undefined ? "" : ", with commas between"}`;
}

export function isAllowed({ low, high, count }: Parameter, value: unknown): boolean {
  const isInRange = (number: unknown): boolean =>
    Number.isInteger(number) && Number(number) >= low && Number(number) <= high;
  if (count === undefined) return isInRange(value);
  return Array.isArray(value) && value.length === count && value.every(isInRange);
}

/** Runs a piece of vary.ts. Its errors are the instructor's to mend, so they name that file. */
export function fromVariation<Answer>(assignment: Assignment, ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    throw new InputError(`${forUser(variationFile(assignment))} failed: ${messageOf(error)}`);
  }
}

export function problemWith(variable: Variable, values: Values): string | undefined {
  return fromVariation(variable.assignment, () => variable.variation.problemWith?.(values));
}

function loadVariation(assignment: Assignment): Variation {
  const file = variationFile(assignment);
  const exported = fromVariation(assignment, () => {
    const [load] = host().courseModules(assignment.course, [file], {});
    return load() as { default?: unknown };
  });
  if (!exported.default) throw new InputError(`${forUser(file)} has no default export.`);
  return checkedSettings(file, exported.default, variationSchema) as Variation;
}

/** @returns undefined for an assignment without parameters */
export function loadVariable(assignment: Assignment): Variable | undefined {
  if (!fs.existsSync(variationFile(assignment))) return undefined;
  const variation = loadVariation(assignment);
  const schemas = Object.entries(variation.parameters).map(([name, parameter]) => [
    name,
    v.custom((value) => isAllowed(parameter, value), allowedText(parameter)),
  ]);
  const values = readSettings(valuesFile(assignment), fields(Object.fromEntries(schemas)));
  return { assignment, variation, values: values as Values };
}

/** One line for each parameter, as Prettier would write it. */
export function valuesAsJson(values: Values): string {
  const lines = Object.entries(values).map(
    ([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value).replaceAll(",", ", ")}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}
