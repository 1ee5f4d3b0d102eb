// Which number a reader takes to go with each word of a status, in a list, a sentence or a table.
import { figuresIn } from "bullseye-kit/checks";
import type { Figure } from "bullseye-kit/checks";

export const LABELS = ["lives", "coins", "score", "enemies"] as const;
export type Label = (typeof LABELS)[number];
export type Tally = Record<Label, number>;
/** The numbers that an answer gives for each word. */
export type Reading = Record<Label, number[]>;

const LABEL_WORD = /(lives|life)|(coin)|(score)|(enem(?:y|ies))/gi;
const CLAUSE_END = /[,;|\n]|[.!?]\s|\sand\s/i;
/** The "/10" of "7/10 lives" is not the number of lives. */
const OUT_OF = /(?<=\d)\s*(?:\/|(?:out )?of)\s*\d+/gi;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const NUMBER_WORD = new RegExp(String.raw`\b(?:no|none|${NUMBER_WORDS.join("|")})\b`, "gi");

/** Dots and dashes that lead up to a number are no decimal point or minus sign. */
export function figuresOf(answer: string): Figure[] {
  return figuresIn(answer.replace(/[.-]{2,}/g, " "));
}

interface Mention {
  label: Label;
  /** The text on its left and on its right. */
  before: string;
  after: string;
}

function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(LABEL_WORD)].map((match) => ({
    label: LABELS[match.slice(1).findIndex(Boolean)],
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  }));
}

export function hasWordFor(answer: string, label: Label): boolean {
  return mentionsIn(answer).some((mention) => mention.label === label);
}

/** The figures on either side of a word, with no other of the words between. One in its own clause wins over one outside. */
function figuresBeside(
  { before, after }: Mention,
  left: Figure | undefined,
  right: Figure | undefined,
  mayCross: boolean,
): Figure[] {
  const isBound = (gap: string): boolean => /[:=]\s*$/.test(gap);
  // In "towers: 3 enemies: 5", the 3 is spoken for.
  const isLeftTaken = left !== undefined && isBound(left.before) && isBound(after);
  const sides = [
    { figure: isLeftTaken ? undefined : left, gap: before },
    { figure: right, gap: after.replace(/[:=]\s*$/, "") },
  ].filter(({ figure, gap }) => figure && mentionsIn(gap).length === 0);
  const close = sides.filter(({ gap }) => !CLAUSE_END.test(gap));
  return (close.length > 0 || !mayCross ? close : sides).flatMap(({ figure }) => figure ?? []);
}

type Pair = [Label, number];

/** @param mayCross whether a word with no figure in its own clause takes one from the next */
function pairsSideBySide(answer: string, mayCross: boolean): Pair[] {
  const figures = figuresOf(answer);
  const gaps = [...figures.map(({ before }) => before), figures.at(-1)?.after ?? ""];
  return gaps.flatMap((gap, index) =>
    mentionsIn(gap).flatMap((mention) =>
      figuresBeside(mention, figures[index - 1], figures[index], mayCross)
        .flatMap(({ values }) => values)
        .map((value): Pair => [mention.label, value]),
    ),
  );
}

/** A row of the words, and then their numbers in the same order. */
function pairsInTable(answer: string): Pair[] {
  return [...answer.matchAll(/(\D+)(\d[^\p{L}]*)/gu)].flatMap(([, heading, row]) => {
    const labels = [...new Set(mentionsIn(heading).map(({ label }) => label))];
    const numbers = row.match(/\d+(?:,\d{3})*/g) ?? [];
    if (labels.length < 2 || labels.length !== numbers.length) return [];
    return labels.map((label, column): Pair => [label, Number(numbers[column].replace(/,/g, ""))]);
  });
}

export function readStatus(answer: string): Reading {
  const plain = answer.replace(OUT_OF, "");
  // As in "no enemies" and "one life". "No" may mean much else, so the answer is also read as it stands.
  const inDigits = plain.replace(NUMBER_WORD, (word) =>
    String(Math.max(0, NUMBER_WORDS.indexOf(word.toLowerCase()))),
  );
  const pairs = [
    ...pairsSideBySide(plain, false),
    ...pairsSideBySide(inDigits, true),
    ...pairsInTable(answer),
  ];
  const numbersFor = (wanted: Label): number[] =>
    pairs.filter(([label]) => label === wanted).map(([, value]) => value);
  return Object.fromEntries(LABELS.map((label) => [label, numbersFor(label)])) as Reading;
}

export function misreadIn(reading: Reading, tally: Tally): Label[] {
  return LABELS.filter((label) => !reading[label].includes(tally[label]));
}
