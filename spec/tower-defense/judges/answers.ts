// Reads a text player's answers as a person would, whatever their padding, case and order.
import { figuresIn } from "bullseye-kit/checks";
import type { Figure } from "bullseye-kit/checks";

export const COMMANDS = ["status", "wait", "shop", "place", "sell"];

export const LABELS = ["lives", "coins", "score", "enemies"] as const;
export type Label = (typeof LABELS)[number];
export type Tally = Record<Label, number>;
/** The numbers that an answer gives for each word. */
export type Reading = Record<Label, number[]>;

const LABEL_WORD = /(lives|life)|(coin)|(score)|(enem(?:y|ies))/gi;
const CLAUSE_END = /[,;|\n]|\. /;

/** Dots and dashes that lead up to a number are no decimal point or minus sign. */
function figuresOf(answer: string): Figure[] {
  return figuresIn(answer.replace(/[.-]{2,}/g, " "));
}

export function numbersIn(answer: string): number[] {
  return figuresOf(answer).flatMap(({ values }) => values);
}

function labelsIn(text: string): Label[] {
  return [...text.matchAll(LABEL_WORD)].map((match) => LABELS[match.slice(1).findIndex(Boolean)]);
}

export function hasWordFor(answer: string, label: Label): boolean {
  return labelsIn(answer).includes(label);
}

/** "lives 7", "7 lives", and a mixture of the two with commas between. */
const PAIRINGS: ((figure: Figure) => Label | undefined)[] = [
  ({ before }): Label | undefined => labelsIn(before).at(-1),
  ({ after }): Label | undefined => labelsIn(after).at(0),
  ({ before, after }): Label | undefined =>
    labelsIn(before.split(CLAUSE_END).at(-1) ?? "").at(-1) ??
    labelsIn(after.split(CLAUSE_END)[0]).at(0),
];

export function misreadIn(reading: Reading, tally: Tally): Label[] {
  return LABELS.filter((label) => !reading[label].includes(tally[label]));
}

/** The reading that comes nearest to the truth. One way of pairing must serve the whole answer, so exchanged figures never pass. */
export function readStatus(answer: string, tally: Tally): Reading {
  const figures = figuresOf(answer);
  const readings = PAIRINGS.map(
    (labelOf) =>
      Object.fromEntries(
        LABELS.map((label) => [
          label,
          figures.filter((figure) => labelOf(figure) === label).flatMap(({ values }) => values),
        ]),
      ) as Reading,
  );
  return readings.sort(
    (first, second) => misreadIn(first, tally).length - misreadIn(second, tally).length,
  )[0];
}

/** Whether each id has its number beside it: all after their ids, or all before. */
export function pairsUp(answer: string, numbers: Record<string, number>): boolean {
  const ids = Object.keys(numbers);
  // The ids land at the odd places.
  const pieces = answer.toLowerCase().split(new RegExp(`(${ids.join("|").toLowerCase()})`));
  return [1, -1].some((side) =>
    ids.every((id) =>
      pieces.some(
        (piece, place) =>
          piece === id.toLowerCase() && numbersIn(pieces[place + side]).includes(numbers[id]),
      ),
    ),
  );
}

function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function holdsWords(answer: string, words: string): boolean {
  return bare(answer).includes(bare(words));
}

export function commandsIn(answer: string): string[] {
  return COMMANDS.filter((command) => answer.toLowerCase().includes(command));
}

export function isHelp(answer: string): boolean {
  return commandsIn(answer).length === COMMANDS.length;
}

/** A sale may be told in any words or language, so only words that plainly tell something else fail. */
export function deniesSale(answer: string): boolean {
  const isRefusal =
    /\b(no tower number|cannot|can't|could not|couldn't|not sold|failed|refused)\b/i.test(answer);
  const isPurchase =
    /\b(placed|built|bought)\b/i.test(answer) && !/\b(sold|sale|refund|removed)/i.test(answer);
  return isRefusal || isPurchase || /undefined|\[object|NaN/.test(answer) || !/\p{L}/u.test(answer);
}
