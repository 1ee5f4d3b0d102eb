// Runs a failing check once more, for the values that the suspected line saw at the moment that mattered.
import type { Part, Place } from "../code-map";
import type { Finding } from "../finding";
import type { Coverage } from "./coverage";
import type { ProbeEvent } from "./probe";
import type { Search } from "./search";
import { notOnCard } from "./shown-calls";
import type { MadeCall } from "./shown-calls";
import type { Choice } from "./weigh";

const [MOST_PARTS, MOST_CALLS] = [5, 4];

/** The start of a whole game says nothing. */
const MAX_OBJECT_LENGTH = 100;

/** Values that would tell a reader nothing. */
const PLAIN = ["ctx", "a function", "the document", "the window"];

const FALSY = ["false", "0", '""', "null", "undefined", "NaN"];

/** One time that the line ran. */
interface Visit {
  saw: Map<number, string>;
  gave?: string;
}

interface Call extends MadeCall {
  visits: Visit[];
}

function textOf({ routine, args }: Call): string {
  return `${routine.replace(/^(.*)\.constructor$/, "new $1")}(${args.join(", ")})`;
}

/** The other calls stay in the list, without their visits, so that it still lines up with a repaired run's. */
function onlyOnCard(calls: Call[], called: string = ""): Call[] {
  const others = notOnCard(calls, called);
  return calls.map((call) => (others.has(call) ? { ...call, visits: [] } : call));
}

/** The first stands for the loading of the files. */
function callsIn(events: ProbeEvent[], { map }: Search): Call[] {
  const calls: Call[] = [{ routine: "", args: [], visits: [] }];
  for (const event of events) {
    const { visits } = calls[calls.length - 1];
    // In a recursion, the inner visits end first.
    const open = visits.findLast(({ gave }) => gave === undefined);
    if (event[0] === "visit") visits.push({ saw: new Map() });
    if (event[0] === "saw") open?.saw.set(event[1], String(event[2]));
    if (event[0] === "gave" && open) open.gave = String(event[1]);
    if (event[0] !== "call") continue;
    const [, routine, ...args] = event;
    calls.push({ routine: map.routines.at(Number(routine))?.name ?? "", args, visits: [] });
  }
  return calls;
}

/** In the last call where the line and its repair disagree, the first time that they do. */
function visitThatMatters(calls: Call[], repaired: Call[], choice: Choice): Visit | undefined {
  const differing = calls.map(({ visits }, call) =>
    visits.find(({ gave }, index) => {
      const other = repaired.at(call)?.visits.at(index);
      return other !== undefined && other.gave !== gave;
    }),
  );
  const last = calls.findLast(({ visits }) => visits.length > 0)?.visits ?? [];
  const firstNaN =
    choice.observation?.kind === "NaN" ? last.find(({ gave }) => gave === "NaN") : undefined;
  return differing.findLast(Boolean) ?? firstNaN ?? last.at(-1);
}

function outcomeOf({ role, stores, callback }: Place, { gave }: Visit): Finding["outcome"] {
  if (gave === undefined || role === "action" || role === "jump") return undefined;
  if (role === "store")
    return stores === undefined ? undefined : { kind: "stored", code: stores, value: gave };
  if (role === "return") return { kind: "returned", code: callback, value: gave };
  return { kind: "asked", value: String(!FALSY.includes(gave)) };
}

function valuesIn(visit: Visit, place: Place): Finding["saw"] {
  const isWhole = ({ at, end }: Part): boolean =>
    at === place.at && end === place.end && (place.role === "return" || place.role === "store");
  // In the order in which they were worked out.
  const seen = [...visit.saw].flatMap(([index, value]) => {
    const part = place.parts[index] as Part | undefined;
    const isPlain = !part || PLAIN.includes(value);
    const isBulky = value.startsWith("{") && value.length > MAX_OBJECT_LENGTH;
    return isPlain || isBulky || isWhole(part) ? [] : [{ code: part.code, value }];
  });
  const isFirst = ({ code }: { code: string }, index: number): boolean =>
    seen.findIndex((other) => other.code === code) === index;
  return seen.filter(isFirst).slice(0, MOST_PARTS);
}

export async function valuesAt(
  choice: Choice,
  { ids, fuel, subject }: Coverage,
  search: Search,
): Promise<Pick<Finding, "saw" | "outcome" | "earlierCalls">> {
  const { map, code, trials } = search;
  const [place, repair] = [map.places[choice.place], choice.cure?.repair];
  const callsOf = async (watched: Record<string, string>): Promise<Call[]> =>
    callsIn((await trials.run(ids, watched, 2 * fuel)).events, search);
  const calls = await callsOf(code.focused(place));
  const runsOften = calls.flatMap(({ visits }) => visits).length > 1;
  const isLasting = repair?.kind === "lasting";
  const repaired =
    repair && runsOften && !isLasting ? await callsOf(code.focused(place, repair)) : [];
  const earlier = isLasting ? calls.slice(0, -1).filter(({ visits }) => visits.length > 0) : [];
  const telling = earlier.length > 0 ? earlier : onlyOnCard(calls, subject.called);
  const visit = visitThatMatters(telling, repaired, choice);
  const earlierCalls = earlier
    .filter(({ routine }) => routine !== "")
    .map(textOf)
    .slice(-MOST_CALLS);
  return {
    ...(visit && { saw: valuesIn(visit, place), outcome: outcomeOf(place, visit) }),
    ...(earlierCalls.length > 0 && { earlierCalls }),
  };
}
