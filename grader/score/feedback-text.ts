import { dialogueFacts } from "../programs/dialogue-text";
import type { Feedback } from "../result";

export function placeText({ file, line }: Pick<Feedback, "file" | "line">): string | undefined {
  return file && (line ? `${file}, line ${line}` : file);
}

/** The labelled facts of a failure, in the order in which they are read. */
export function factsOf(feedback: Feedback): [label: string, text: string][] {
  const { called, expected, got, dialogue, page } = feedback;
  const facts: [string, string | undefined][] = dialogue
    ? dialogueFacts(feedback)
    : [
        ["Called", called],
        ["Expected", expected],
        ["Got", got],
        ["Page", page],
      ];
  return facts.filter((fact): fact is [string, string] => fact[1] !== undefined);
}

export function feedbackText(feedback: Feedback): string {
  const place = placeText(feedback);
  return [
    feedback.problem,
    ...factsOf(feedback).map(
      ([label, text]) => `${label.padEnd(10)}${text.replaceAll("\n", `\n${" ".repeat(10)}`)}`,
    ),
    feedback.hint,
    place && `Look at ${place}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
