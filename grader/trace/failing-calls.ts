// A check makes many calls. This finds those that its card names, among all that a run made.
import { withoutSpaces } from "../base/words";
import type { Feedback } from "../result";
import type { OuterCall } from "./notes";

export interface NamedCall extends OuterCall {
  /** The function's, such as "Dart.toss". It is empty for the loading of a file. */
  name: string;
}

/** A call as the card writes it. */
interface Written {
  name: string;
  args: string;
}

const MOST_CANDIDATES = 200;
const MOST_REPEATS = 50;

/** Up to the bracket that closes the call. */
function argumentsIn(rest: string): string {
  let [depth, end] = [1, 0];
  for (; depth > 0 && end < rest.length; end++)
    depth += Number(rest[end] === "(") - Number(rest[end] === ")");
  return withoutSpaces(rest.slice(0, end - 1));
}

function writtenIn(called: string): Written[] {
  return called.split("\n").flatMap((line) => {
    const [code, comment = ""] = line.split(/(?:^|\s)\/\/ /);
    const calls = [...code.matchAll(/(new )?([\w$]+)\(/g)].map(
      ({ 0: all, 1: isNew, 2: name, index }) => ({
        name: isNew ? `${name}.constructor` : name,
        args: argumentsIn(code.slice(index + all.length)),
      }),
    );
    const times = Math.min(MOST_REPEATS, Number(/^(\d+) times/.exec(comment)?.[1] ?? 1));
    return Array.from({ length: times }, () => calls).flat();
  });
}

function isNamed({ name }: NamedCall, written: Written): boolean {
  return name === written.name || name.endsWith(`.${written.name}`);
}

function hasArguments({ args }: NamedCall, written: Written): boolean {
  return withoutSpaces(args.join()) === written.args;
}

/** Goes back from one call, and takes the nearest call for each that is written before it. */
function chainTo(
  last: number,
  calls: NamedCall[],
  written: Written[],
): { chain: NamedCall[]; fit: number } {
  const chain: NamedCall[] = [];
  let [end, fit] = [last + 1, 0];
  for (const each of written.toReversed()) {
    let found = end - 1;
    while (found >= 0 && !isNamed(calls[found], each)) found--;
    if (found < 0) continue;
    chain.unshift(calls[(end = found)]);
    fit += hasArguments(calls[found], each) ? 2 : 1;
  }
  return { chain, fit };
}

/**
 * @param last the call that is known to be the last that matters, if one is
 * @returns none where the card names none of them
 */
export function namedCalls(
  calls: NamedCall[],
  { called = "", got }: Pick<Feedback, "called" | "got">,
  last?: NamedCall,
): NamedCall[] {
  const made = [...new Map(calls.map((call) => [call.name, call])).values()];
  const written = writtenIn(called).filter((each) => made.some((call) => isNamed(call, each)));
  if (last) return chainTo(calls.indexOf(last), calls, written).chain;
  const final = written.at(-1);
  if (!final) return [];
  const named = calls.flatMap((call, index) => (isNamed(call, final) ? index : []));
  const exact = named.filter((index) => hasArguments(calls[index], final));
  const chains = (exact.length > 0 ? exact : named).slice(-MOST_CANDIDATES).map((index) => {
    const { chain, fit } = chainTo(index, calls, written);
    return { chain, fit: fit + Number(got !== undefined && calls[index].result === got) };
  });
  return chains.reduce((best, each) => (each.fit >= best.fit ? each : best)).chain;
}
