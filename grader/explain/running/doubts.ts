// A change that makes the checks pass may only make up for a mistake elsewhere. These are the reasons not to call its line likely.
import type { CodeMap, RepairKind } from "../code-map";
import { speaksOf } from "../topics";
import type { Coverage } from "./coverage";
import type { Cure } from "./search";
import { originsOf } from "./sources";

/** A line this near to the mistake leads a reader to it. */
const NEAR_LINES = 2;

/** These can undo what an earlier line has done wrong to a value. */
const MAKING_UP: RepairKind[] = [
  "operator",
  "scale",
  "comparison",
  "constant",
  "off-by-one",
  "operand",
  "name",
  "wrap",
  "condition",
];

/** These change so much that they often pass by chance. */
const SWEEPING: RepairKind[] = ["moved", "lasting", "condition", "statement"];

interface Spot {
  place: number;
  line: number;
}

export function isNear(
  one: Spot,
  other: Spot,
  { places }: CodeMap,
  lines: number = NEAR_LINES,
): boolean {
  return (
    places[one.place].file === places[other.place].file && Math.abs(one.line - other.line) <= lines
  );
}

/** @param isSeen whether the run showed something amiss at its line, apart from the cure */
export function isBeyondDoubt(
  cure: Cure,
  all: Cure[],
  target: Coverage,
  map: CodeMap,
  isSeen: boolean,
): boolean {
  const { repair, cured, uncured, kept } = cure;
  const hasRival = all.some(
    (other) =>
      other.broken === 0 &&
      other.cured.length >= cured.length &&
      !isNear(other.repair, repair, map),
  );
  if (hasRival || uncured > 0) return false;
  if (SWEEPING.includes(repair.kind))
    return cured.length > 1 || speaksOf(target.subject.hint, repair.kind) || target.passesAlone;
  if (isSeen) return true;
  const isWorkedOutFarAway = (place: number): boolean => {
    const { line, work, routine } = map.places[place];
    return (work > 0 || routine === undefined) && !isNear({ place, line }, repair, map);
  };
  if (
    MAKING_UP.includes(repair.kind) &&
    originsOf(repair.place, target, map).some(isWorkedOutFarAway)
  )
    return false;
  return cured.length + kept > 1 || !MAKING_UP.includes(repair.kind);
}
