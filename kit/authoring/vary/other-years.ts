// Answers that would be right in another year. Each must fail a visible check, or a parameter is not pinned.
import type { ParameterValue } from "../../../grader/base";
import type { Assignment, Graded, SourceFile } from "../../../grader";
import { isAllowed, loadVariable, problemWith } from "./parameters";
import type { Values, Variable } from "./parameters";
import { changesFor, rewritten } from "./passages";
import { settingText } from "./settings";

export interface OtherYear {
  name: string;
  files: SourceFile[];
  flawsIn(result: Graded): string[];
}

/** One less and one more, for each number in turn. The nearest values are the hardest to tell apart. */
function neighbours(value: ParameterValue): ParameterValue[] {
  if (!Array.isArray(value)) return [value - 1, value + 1];
  return value.flatMap((number, index) => [-1, 1].map((step) => value.with(index, number + step)));
}

function flawsAsOtherYear({ checks, compileErrors }: Graded): string[] {
  if (compileErrors.length > 0) return [`it does not compile. ${compileErrors[0].original}`];
  return checks.some(({ hidden, status }) => !hidden && status === "failed")
    ? []
    : ["it passes every visible check, so none of them holds an answer to this parameter."];
}

function otherYear(
  variable: Variable,
  solution: SourceFile[],
  parameter: string,
  values: Values,
): OtherYear {
  const changes = changesFor(variable, values);
  const results = solution.map(({ name, text }) => {
    const own = changes.get(`solution/${variable.assignment.name}/${name}`) ?? [];
    return { name, ...rewritten(name, text, own) };
  });
  const misfits = results.flatMap(({ name, misfits: own }) =>
    own.map(({ from, why }) => `vary.ts looks for "${from}" in ${name}, and it ${why}.`),
  );
  return {
    name: `The answer for ${settingText(parameter, values)}`,
    files: results.map(({ name, text }) => ({ name, text })),
    flawsIn: (result) => (misfits.length > 0 ? misfits : flawsAsOtherYear(result)),
  };
}

export function otherYears(assignment: Assignment, solution: SourceFile[]): OtherYear[] {
  const variable = loadVariable(assignment);
  if (!variable) return [];
  return Object.entries(variable.variation.parameters).flatMap(([name, parameter]) =>
    neighbours(variable.values[name])
      .filter((value) => isAllowed(parameter, value))
      .map((value) => ({ ...variable.values, [name]: value }))
      .filter((values) => !problemWith(variable, values))
      .map((values) => otherYear(variable, solution, name, values)),
  );
}
