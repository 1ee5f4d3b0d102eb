// Ranks the places that a failing check ran, before any repair is tried.
import type { CodeMap, Place } from "../code-map";
import type { Observation, Subject } from "../finding";
import type { Coverage } from "./coverage";

/** How many times as suspect a place is for each of these. */
const FACTORS = {
  odd: 4,
  neverTrue: 1.4,
  threw: 1.5,
  inCalled: 2.5,
  inItsFile: 2,
  atTop: 1.4,
  hinted: 1.7,
  inAnswer: 2,
  unread: 0.2,
};

/** A name that more places than this have tells nothing. */
const MOST_NAMESAKES = 3;

const STEM_LENGTH = 5;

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

/** The beginnings of words, by which "distances" in a hint meets `distanceBetween` in the code. */
function stemsIn(text: string = ""): string[] {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]{4,}|[\d.]+\d/g) ?? [];
  return words.map((word) => word.slice(0, STEM_LENGTH));
}

/** The places that have a word of this text which few others have. */
function placesNamedIn(
  text: string | undefined,
  { ran }: Coverage,
  { places }: CodeMap,
): Set<number> {
  const stems = [...ran].map((index) => ({ index, own: stemsIn(places[index].words.join(" ")) }));
  const having = (stem: string): number[] =>
    stems.flatMap(({ index, own }) => (own.includes(stem) ? index : []));
  return new Set(
    stemsIn(text)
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

/** Whether it is a function that the student added, and not just for another of the starter's. */
function helpsCalled(routine: number, subject: Subject, map: CodeMap): boolean {
  const { name, isHelper } = map.routines[routine];
  if (!isHelper) return false;
  const callers = map.places.filter(({ reads }) => reads.includes(name.replace(/.*\./, "")));
  const isOfAnother = (caller: Place): boolean =>
    caller.routine !== undefined &&
    !map.routines[caller.routine].isHelper &&
    !isInCalled(caller, subject, map);
  return callers.length === 0 || !callers.every(isOfAnother);
}

function nearness(place: Place, subject: Subject, map: CodeMap): number {
  if (place.file !== subject.file) return 1;
  const threw = subject.outcome === "threw" && place.line === subject.line;
  if (place.routine === undefined) return FACTORS.inItsFile * FACTORS.atTop;
  const isCalled = isInCalled(place, subject, map) || helpsCalled(place.routine, subject, map);
  return FACTORS.inItsFile * (isCalled ? FACTORS.inCalled : 1) * (threw ? FACTORS.threw : 1);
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
  const matters = placesThatMatter(target, map);
  const hinted = placesNamedIn(target.subject.hint, target, map);
  const inAnswer = placesNamedIn(target.subject.words.join(" "), target, map);
  const suspicions = [...target.ran].map((place): Suspicion => {
    const fails = Math.max(1, inFailing.filter((ran) => ran.has(place)).length);
    const passes = inPassing.filter((ran) => ran.has(place)).length;
    const observation = observationAt(place, target, [...failing, ...passing], map);
    const factors = [
      Math.sqrt(fails) * (fails / (fails + passes)),
      isTelling(observation) ? FACTORS.odd : 1,
      observation?.kind === "never-true" ? FACTORS.neverTrue : 1,
      nearness(map.places[place], target.subject, map),
      hinted.has(place) ? FACTORS.hinted : 1,
      inAnswer.has(place) ? FACTORS.inAnswer : 1,
      matters.has(place) ? 1 : FACTORS.unread,
    ];
    return { place, observation, score: factors.reduce((a, b) => a * b) };
  });
  const most = Math.max(...suspicions.map(({ score }) => score));
  return suspicions
    .map((suspicion) => ({ ...suspicion, score: suspicion.score / most }))
    .sort((a, b) => b.score - a.score);
}
