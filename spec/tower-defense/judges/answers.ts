// Reads a text player's answers as a person would, whatever their padding, case and order.
import { figuresOf } from "./status-reading";

export const COMMANDS = ["status", "wait", "shop", "place", "sell"];

export function numbersIn(answer: string): number[] {
  return figuresOf(answer).flatMap(({ values }) => values);
}

/** Whether each id has its number beside it: all after their ids, all before, or each in a line or a clause of its own. */
export function pairsUp(answer: string, numbers: Record<string, number>): boolean {
  const ids = Object.keys(numbers);
  // The ids land at the odd places.
  const pieces = answer.toLowerCase().split(new RegExp(`(${ids.join("|").toLowerCase()})`));
  const namesOnly = (text: string, wanted: string): boolean =>
    ids.every((id) => text.toLowerCase().includes(id.toLowerCase()) === (id === wanted));
  const isApart = [/\n/, /[;|\n]|[,.]\s|\sand\s/].some((end) =>
    ids.every((id) =>
      answer
        .split(end)
        .some((part) => namesOnly(part, id) && numbersIn(part).includes(numbers[id])),
    ),
  );
  return (
    isApart ||
    [1, -1].some((side) =>
      ids.every((id) =>
        pieces.some(
          (piece, place) =>
            piece === id.toLowerCase() && numbersIn(pieces[place + side]).includes(numbers[id]),
        ),
      ),
    )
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
  const tellsOfSale = /\b(sold|sale|refund|removed)/i.test(answer);
  const negation = /\b(no tower number|cannot|can't|could not|couldn't|failed|refused)\b/i;
  // "Sold. It cannot shoot now" tells of a sale, and "It cannot be sold" does not.
  const isRefusal =
    /(not|n't|failed to|unable to) (be |been )?(sell|sold|remove)|sale (failed|refused)|no tower number/i.test(
      answer,
    ) ||
    (negation.test(answer) && !tellsOfSale);
  const isPurchase = /\b(placed|built|bought)\b/i.test(answer) && !tellsOfSale;
  return isRefusal || isPurchase || /undefined|\[object|NaN/.test(answer) || !/\p{L}/u.test(answer);
}
