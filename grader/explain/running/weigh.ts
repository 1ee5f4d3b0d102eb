// Weighs all the evidence on one failing check, and says which line to name, and how surely.
import { sum } from "../../base/lists";
import type { Suspect } from "../../result";
import type { CodeMap, RepairKind } from "../code-map";
import type { Observation } from "../finding";
import { isBeyondDoubt, isNear } from "./doubts";
import type { Coverage } from "./coverage";
import type { Cure } from "./search";
import { isTelling } from "./suspicion";
import type { Suspicion } from "./suspicion";

/** The share of all the evidence that must be near a line for it to be named so, or in a function for that to be. */
const SHARES = { likely: 0.8, possible: 0.35, function: 0.5 };

/** What other evidence weighs. A cure of a common kind that many checks bear out weighs about 1. */
const WEIGHTS = { unknown: 0.01, telling: 0.2, threw: 0.05, ran: 0.05, breaking: 0.03, rare: 5 };

const SELDOM_BY_CHANCE: RepairKind[] = ["sort", "binding", "shared", "entries", "called"];

/** The kinds of cure that show what the mistake is. */
const TOLD = [
  "sort",
  "binding",
  "truthiness",
  "copy",
  "step",
  "moved",
  "early",
  "shared",
  "called",
] as const;

/** Past this, a longer line is no likelier to hold the mistake. */
const MOST_WORK = 6;

export interface Choice {
  /** Undefined where not even the function is known. */
  sure?: Suspect["sure"];
  place: number;
  line: number;
  cure?: Cure;
  observation?: Observation;
  isBorneOut?: boolean;
}

interface Clue extends Omit<Choice, "sure"> {
  weight: number;
}

/** A cure of one check may be luck. With each further check that agrees, that is less likely. */
function weightOf({ prior, cured, uncured, kept, broken }: Cure): number {
  if (broken > 0) return WEIGHTS.breaking * prior * ((kept + 1) / (kept + broken));
  const agreeing = cured.length + kept / 2;
  const share = cured.length / (cured.length + uncured);
  return 3 * prior * (1 - 0.7 ** agreeing) * share ** 2;
}

function observationOf({ repair: { kind, subject = "" } }: Cure): Observation | undefined {
  if (kind === "lasting") return { kind, subject };
  if (kind === "empty") return { kind: "step" };
  const told = TOLD.find((each) => each === kind);
  return told && { kind: told };
}

/** The best of each line, since a line is no likelier for having many pieces. */
function bestOfEachLine(clues: Clue[], { places }: CodeMap): Clue[] {
  const sorted = [...clues].sort((a, b) => b.weight - a.weight);
  const isBeside = (a: Clue, b: Clue): boolean =>
    a.line === b.line && places[a.place].file === places[b.place].file;
  return sorted.filter((clue) => sorted.find((other) => isBeside(clue, other)) === clue);
}

function cluesOfRuns({ subject }: Coverage, suspicions: Suspicion[], map: CodeMap): Clue[] {
  const plain = suspicions.map(({ place, score, observation }): Clue => {
    const { line, work, callback, at, parts: all } = map.places[place];
    const parts = all.filter((part) => part.at >= at).length + (callback ? 2 : 0);
    // A mistake is more often in a line that works something out than in one that only passes a value on.
    const size = (1 + Math.min(work, MOST_WORK)) * Math.cbrt(1 + Math.min(parts, MOST_WORK));
    const weight = score ** 2.5 * size;
    return { place, line, observation, weight };
  });
  const clues = bestOfEachLine(plain, map);
  const total = sum(clues.map(({ weight }) => weight));
  return clues.map((clue) => {
    const threw =
      subject.outcome !== "wrong" &&
      map.places[clue.place].file === subject.file &&
      clue.line === subject.line;
    const share = clue.weight / total;
    const weight =
      share * (isTelling(clue.observation) ? WEIGHTS.telling : WEIGHTS.ran) +
      (threw ? WEIGHTS.threw : 0);
    return { ...clue, weight };
  });
}

function cluesOfCures(cures: Cure[], suspicions: Suspicion[], map: CodeMap): Clue[] {
  const clues = cures.map((cure): Clue => {
    const { place, line } = cure.repair;
    const seen = suspicions.find((each) => each.place === place)?.observation;
    const observation = (cure.broken === 0 && observationOf(cure)) || seen;
    const weight =
      weightOf(cure) * (SELDOM_BY_CHANCE.includes(cure.repair.kind) ? WEIGHTS.rare : 1);
    return { place, line, cure, weight, observation };
  });
  return bestOfEachLine(clues, map);
}

/** @returns undefined if the check ran none of the student's code */
export function choose(
  target: Coverage,
  suspicions: Suspicion[],
  cures: Cure[],
  map: CodeMap,
): Choice | undefined {
  const clues = [...cluesOfCures(cures, suspicions, map), ...cluesOfRuns(target, suspicions, map)];
  const total = WEIGHTS.unknown + sum(clues.map(({ weight }) => weight));
  const shareOf = (isMeant: (other: Clue) => boolean): number =>
    sum(clues.filter(isMeant).map(({ weight }) => weight)) / total;
  const shareNear = (clue: Clue, lines?: number): number =>
    shareOf((other) => isNear(clue, other, map, lines));
  const best = clues
    .map((clue) => ({ clue, rank: shareNear(clue, 0) + shareNear(clue) }))
    .sort((a, b) => b.rank - a.rank || b.clue.weight - a.clue.weight)
    .at(0)?.clue;
  if (!best) return undefined;
  const share = shareNear(best);
  if (share >= SHARES.likely && best.cure?.broken === 0) {
    const isLikely = isBeyondDoubt(best.cure, cures, target, map, isTelling(best.observation));
    return { ...best, isBorneOut: true, sure: isLikely ? "likely" : "possible" };
  }
  if (share >= SHARES.possible) return { ...best, sure: "possible" };
  const inFunction = shareOf(
    ({ place }) => map.places[place].routine === map.places[best.place].routine,
  );
  return { ...best, sure: inFunction >= SHARES.function ? "function" : undefined };
}
