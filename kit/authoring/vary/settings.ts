// Values as they are typed: "name=1", or "name=1,2,3".
import { InputError, listed } from "../../../grader/base";
import { allowedText, isAllowed, problemWith } from "./parameters";
import type { Values, Variable } from "./parameters";

export function settingText(name: string, values: Values): string {
  return `${name}=${String(values[name])}`;
}

function numberIn(text: string): number {
  return /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
}

/**
 * @returns the values in force, with the typed ones in their places
 * @throws InputError for any that makes no sense
 */
export function withSettings(variable: Variable, settings: string[]): Values {
  const { parameters } = variable.variation;
  const names = Object.keys(parameters);
  const typed: Values = {};
  for (const setting of settings) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined) {
      const examples = names.map((each) => settingText(each, variable.values));
      throw new InputError(
        `"${setting}" is not NAME=VALUE. Write each without spaces, as in ${examples.join(" ")}.`,
      );
    }
    if (!names.includes(name))
      throw new InputError(
        `${variable.assignment.title} has no parameter called "${name}"; choose ${listed(names, "or")}.`,
      );
    if (Object.hasOwn(typed, name)) throw new InputError(`${name} is given twice; keep one.`);
    const parameter = parameters[name];
    typed[name] = parameter.count === undefined ? numberIn(text) : text.split(",").map(numberIn);
    if (!isAllowed(parameter, typed[name]))
      throw new InputError(`${name} must be ${allowedText(parameter)}, not "${text}".`);
  }
  const values = { ...variable.values, ...typed };
  const problem = problemWith(variable, values);
  if (problem) throw new InputError(problem);
  return values;
}
