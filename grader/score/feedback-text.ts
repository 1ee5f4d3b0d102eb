import { listed } from "../base/words";
import { memberInWords } from "../compile/translation";
import { dialogueFacts } from "../programs/dialogue-text";
import type { Feedback, Suspect } from "../result";

export function placeText({ file, line }: Pick<Feedback, "file" | "line">): string | undefined {
  return file && (line ? `${file}, line ${line}` : file);
}

/** The labelled facts of a failure, in the order in which they are read. */
export function factsOf(feedback: Feedback): [label: string, text: string][] {
  const { called, expected, got, dialogue, page, suspect } = feedback;
  const facts: [string, string | undefined][] = dialogue
    ? dialogueFacts(feedback)
    : [
        ["Earlier", suspect?.earlier?.join("\n")],
        ["Called", called],
        ["Expected", expected],
        ["Got", got],
        ["Page", page],
      ];
  return facts.filter((fact): fact is [string, string] => fact[1] !== undefined);
}

/** Where a failure's card sends its reader, and why. */
export interface Pointer {
  heading: string;
  /** The line itself. */
  source?: string;
  sentences: string[];
}

function outcomeText({ kind, code, value }: NonNullable<Suspect["outcome"]>): string {
  if (kind === "stored") return `${code} became ${value}`;
  if (kind === "returned") return code ? `${code} gave ${value}` : `it returned ${value}`;
  return `the condition was ${value}`;
}

function valuesText({ saw = [], outcome }: Suspect): string | undefined {
  const seen = listed(saw.map(({ code, value }) => `${code} was ${value}`));
  const both = [seen, outcome && outcomeText(outcome)].filter(Boolean).join(", so ");
  return both ? `There, ${both}.` : undefined;
}

function headingFor(place: string, suspect: Suspect | undefined): string {
  if (suspect?.sure === "likely") return `The mistake is likely at ${place}:`;
  if (suspect?.sure === "possible")
    return `We are not sure where the mistake is. Look first at ${place}:`;
  return suspect?.member
    ? `Look through ${memberInWords(suspect.member)} (${place}). We could not tell which line it is.`
    : `Look at ${place}.`;
}

export function pointerOf(feedback: Feedback): Pointer | undefined {
  const [place, { suspect }] = [placeText(feedback), feedback];
  if (!place) return undefined;
  const sentences = [
    suspect && valuesText(suspect),
    suspect?.remark,
    suspect?.threwAt && `The error itself came at ${suspect.threwAt}.`,
    suspect?.earlier &&
      'This fails only because of what ran before it, which is listed under "Earlier".',
  ].filter((sentence) => sentence !== undefined);
  return { heading: headingFor(place, suspect), source: suspect?.source, sentences };
}

export function feedbackText(feedback: Feedback): string {
  const { heading, source, sentences = [] } = pointerOf(feedback) ?? {};
  return [
    feedback.problem,
    ...factsOf(feedback).map(
      ([label, text]) => `${label.padEnd(10)}${text.replaceAll("\n", `\n${" ".repeat(10)}`)}`,
    ),
    feedback.hint,
    heading,
    source && `    ${source}`,
    ...sentences,
  ]
    .filter(Boolean)
    .join("\n");
}
