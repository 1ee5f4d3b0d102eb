// What a student is told of the wrong versions: the kind of each fault and where it is, and never its code.
import type { EditKind } from "../edits/small-edit";
import type { Feedback } from "../result";
import type { WrongVersion } from "./wrong-versions";

type Words = [fault: string, advice: string];

const BOUND: Words = [
  "a boundary that is off by one",
  "try the values at which its answer changes, and those just beside them",
];
const CONDITION: Words = [
  "a wrong condition",
  "try each case of its rule by itself, with an input for which that case alone decides",
];
const SUM: Words = [
  "a wrong calculation",
  "expect exact results, and try other numbers than 0 and 1, which hide many slips",
];
const MIX_UP: Words = [
  "one value used in place of another",
  "give it inputs that all differ from each other, so that a mix-up shows",
];
const STEP: Words = [
  "a step that is left out",
  "try an input that needs each step of its rule, and look at all that it gives back or changes",
];

/** The kinds of small edit that make mutants. The others mostly leave right code right. */
export const FAULTS: Partial<Record<EditKind, Words>> = {
  "bound": BOUND,
  "off-by-one": BOUND,
  "comparison": CONDITION,
  "logic": CONDITION,
  "condition": CONDITION,
  "operator": SUM,
  "constant": ["a wrong constant", "expect the exact result for each number or text in its rule"],
  "name": MIX_UP,
  "method": ["a wrong method", "try inputs that are less tidy than the examples"],
  "statement": STEP,
  "operand": STEP,
  "unwrap": STEP,
};

const PLANTED: Words = ["a planted bug", "read its rules again, and give each of them a test"];

/** The wrong versions that have the same words. Together they are one check. */
export interface Group {
  title: string;
  hint?: string;
  /** Their places in the list of all. */
  members: number[];
}

function wordsFor({ kind, within, fault }: WrongVersion): Omit<Group, "members"> {
  if (fault !== undefined) return { title: `a test catches this bug: ${fault}` };
  const [what, advice] = FAULTS[kind as EditKind] ?? PLANTED;
  return { title: `a test catches ${what} in ${within}`, hint: `For ${within}, ${advice}.` };
}

export function groupsOf(versions: WrongVersion[]): Group[] {
  const groups = new Map<string, Group>();
  versions.forEach((version, index) => {
    const words = wordsFor(version);
    const members = [...(groups.get(words.title)?.members ?? []), index];
    groups.set(words.title, { ...words, members });
  });
  return [...groups.values()];
}

export function missText({ members, hint }: Group, missed: number): Feedback {
  if (members.length === 1)
    return { problem: "Your tests miss the version with this fault.", hint };
  const some = missed === members.length ? "each" : missed;
  return {
    problem: `Your tests miss ${some} of the ${members.length} versions with such a fault.`,
    hint,
  };
}
