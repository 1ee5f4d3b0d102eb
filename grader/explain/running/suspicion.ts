// Ranks the places that a failing check ran, before any repair is tried.
import type { CodeMap, Place } from "../code-map";
import type { Observation, Subject } from "../finding";
import type { Coverage } from "./coverage";

/** How many times as suspect a place is for each of these. */
const FACTORS = {
  odd: 4,
  oneSided: 1.3,
  threw: 2,
  inCalled: 2,
  inItsFile: 2,
  named: 2.5,
  unread: 0.2,
};

/** A name that more places than this have tells nothing. */
const MOST_NAMESAKES = 3;

/** A condition that only ever goes one way is a clue once this many checks have been watched. */
const FEWEST_RUNS = 3;

export interface Suspicion {
  place: number;
  /** The most suspect has 1. */
  score: number;
  observation?: Observation;
}

/** Whether it points at a line by itself. */
export function isTelling(observation: Observation | undefined): boolean {
  return observation !== undefined && !observation.kind.startsWith("never");
}

/** A constant or a field is set in every run, and matters only in those that read it. */
function placesThatMatter({ ran }: Coverage, { places }: CodeMap): Set<number> {
  const read = new Set([...ran].flatMap((index) => places[index].reads));
  const matters = ({ shares }: Place): boolean => shares === undefined || read.has(shares);
  return new Set([...ran].filter((index) => matters(places[index])));
}

function observationAt(
  place: number,
  target: Coverage,
  all: Coverage[],
  map: CodeMap,
): Observation | undefined {
  const { oddity, role } = map.places[place];
  if (oddity) return { kind: oddity };
  const isUsualNaN = all.some((run) => run.subject.outcome === "passed" && run.madeNaN.has(place));
  if ([...target.madeNaN].at(0) === place && !isUsualNaN) return { kind: "NaN" };
  if (role !== "condition" || all.filter(({ ran }) => ran.has(place)).length < FEWEST_RUNS)
    return undefined;
  const wasTrue = all.some((run) => run.wasTrue.has(place));
  const wasFalse = all.some((run) => run.wasFalse.has(place));
  return wasTrue === wasFalse ? undefined : { kind: wasTrue ? "never-false" : "never-true" };
}

/** The places that have one of the few names in the check's hint, or a constant that is in the wrong answer. */
function namedPlaces({ subject, ran }: Coverage, { places }: CodeMap): Set<number> {
  const having = (word: string): number[] =>
    [...ran].filter((index) => places[index].words.includes(word));
  return new Set(
    subject.words
      .map(having)
      .filter(({ length }) => length <= MOST_NAMESAKES)
      .flat(),
  );
}

/** Whether it is in the function that the grade points at. */
export function isInCalled(
  place: Place,
  { file, line = 0 }: Subject,
  { routines }: CodeMap,
): boolean {
  if (place.file !== file || place.routine === undefined) return false;
  return routines[place.routine].line <= line && line <= routines[place.routine].lastLine;
}

function nearness(place: Place, subject: Subject, map: CodeMap): number {
  if (place.file !== subject.file) return 1;
  const threw = subject.outcome === "threw" && place.line === subject.line;
  return (
    FACTORS.inItsFile *
    (isInCalled(place, subject, map) ? FACTORS.inCalled : 1) *
    (threw ? FACTORS.threw : 1)
  );
}

/**
 * A place is suspect if many failing checks run it, and few passing ones.
 * @param failing those that are not yet explained
 */
export function suspicionsFor(
  target: Coverage,
  failing: Coverage[],
  passing: Coverage[],
  map: CodeMap,
): Suspicion[] {
  const [inFailing, inPassing] = [failing, passing].map((runs) =>
    runs.map((run) => placesThatMatter(run, map)),
  );
  const [matters, named] = [placesThatMatter(target, map), namedPlaces(target, map)];
  const suspicions = [...target.ran].map((place): Suspicion => {
    const fails = Math.max(1, inFailing.filter((ran) => ran.has(place)).length);
    const passes = inPassing.filter((ran) => ran.has(place)).length;
    const observation = observationAt(place, target, [...failing, ...passing], map);
    const factorOfSeen = isTelling(observation) ? FACTORS.odd : FACTORS.oneSided;
    const factors = [
      Math.sqrt(fails) * (fails / (fails + passes)),
      observation ? factorOfSeen : 1,
      nearness(map.places[place], target.subject, map),
      named.has(place) ? FACTORS.named : 1,
      matters.has(place) ? 1 : FACTORS.unread,
    ];
    return { place, observation, score: factors.reduce((a, b) => a * b) };
  });
  const most = Math.max(...suspicions.map(({ score }) => score));
  return suspicions
    .map((suspicion) => ({ ...suspicion, score: suspicion.score / most }))
    .sort((a, b) => b.score - a.score);
}
