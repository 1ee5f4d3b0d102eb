// A check makes more calls than its card shows, as when it looks for a hint. Their values would mislead beside that card.

/** An outermost call into the student's code. */
export interface MadeCall {
  /** Such as "total", "DartBoard.score" or "DartBoard.constructor". */
  routine: string;
  args: string[];
}

const CALL = /(\w+)\(((?:[^()]*(?=\)))?)/g;
const NUMBERS = /^-?[\d.]+(, -?[\d.]+)*$/;

/** As a card writes it: "total", "score" or "DartBoard". */
function nameOf({ routine }: MadeCall): string {
  return routine.replace(/\.constructor$/, "").replace(/^.*\./, "");
}

/** @returns the arguments of each of the card's calls of that name, if all are plain numbers */
function argumentsOnCard(called: string, name: string): string[][] {
  const lists = [...called.matchAll(CALL)].flatMap((call) => (call[1] === name ? call[2] : []));
  return lists.every((list) => NUMBERS.test(list)) ? lists.map((list) => list.split(", ")) : [];
}

/**
 * @param called the calls that the card shows
 * @returns those that plainly are not among them: they have other numbers, or are on an object that was made with others
 */
export function notOnCard<Call extends MadeCall>(calls: Call[], called: string): Set<Call> {
  const shown = new Map(calls.map(nameOf).map((name) => [name, argumentsOnCard(called, name)]));
  const isShown = (call: Call): boolean =>
    shown.get(nameOf(call))?.some((args) => args.every((arg, at) => arg === call.args[at])) ??
    false;
  // A card may write a call that was never made in those words, and then it tells nothing.
  const judged = new Set(calls.filter(isShown).map(nameOf));
  const isLatestOther = new Map<string, boolean>();
  return new Set(
    calls.filter((call) => {
      const [owner, method] = call.routine.split(".");
      const isOther = judged.has(nameOf(call)) && !isShown(call);
      if (method === "constructor") isLatestOther.set(owner, isOther);
      return isOther || isLatestOther.get(owner);
    }),
  );
}
