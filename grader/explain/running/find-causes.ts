// The checks' process's part of explaining: one cause after another, until every failure has one or the budget is spent.
import { mayHaveRun } from "../../checks/verdict";
import { LIMITS } from "../../limits";
import type { Finding, FindingRequest, Subject } from "../finding";
import { budgetFor } from "./budget";
import { Surveyor } from "./coverage";
import type { Coverage } from "./coverage";
import { surveyAround } from "./first-survey";
import { curesFor } from "./search";
import type { Search } from "./search";
import { isTelling, suspicionsFor } from "./suspicion";
import { Trials } from "./trials";
import { valuesAt } from "./values";
import { WatchedCode } from "./watched-code";
import { choose } from "./weigh";
import type { Choice } from "./weigh";
import { withProbe } from "./with-probe";

/** How much of the budget may be spent by the end of each part. What follows a search runs a little over. */
const SHARES = { firstSearch: 0.9, laterSearches: 1.1, all: 1.3 };

/** The later failures that this cause explains too. */
async function othersExplained(
  { cure, place }: Choice,
  target: Coverage,
  open: Subject[],
  search: Search,
): Promise<string[]> {
  const { map, failing, trials, code, made } = search;
  const coverageOf = (subject: Subject): Coverage | undefined =>
    failing.find((run) => run.subject === subject);
  const reached = open.filter((subject) => coverageOf(subject)?.ran.has(place) ?? true);
  if (!cure || cure.broken > 0) {
    const { id, file, line } = target.subject;
    const isAlike = (other: Subject): boolean =>
      other.follows === id ||
      (other.file === file && other.line === line && map.places[place].file === file);
    return reached.filter(isAlike).map((other) => other.id);
  }
  const untried = reached.filter(({ id }) => !cure.cured.includes(id) && !cure.tried.includes(id));
  const ids = untried.flatMap((subject) => coverageOf(subject)?.ids ?? subject.id);
  const repaired = code.repaired([...made, cure.repair]) ?? code.repaired([cure.repair]) ?? {};
  const { passed } =
    ids.length > 0
      ? await trials.run(ids, repaired, LIMITS.explainingFuel / 2)
      : { passed: new Set() };
  return reached.map(({ id }) => id).filter((id) => cure.cured.includes(id) || passed.has(id));
}

/**
 * Whether its check may have chosen the hint because of an earlier card's mistake.
 * @param faulty the places at which a mistake was seen, and could not be repaired
 */
async function hintIsStale(
  choice: Choice,
  target: Coverage,
  faulty: number[],
  { made, code, trials }: Search,
): Promise<boolean> {
  const { subject, ran, ids, fuel } = target;
  if (subject.hint === undefined) return false;
  if (!choice.isBorneOut && faulty.some((place) => ran.has(place))) return true;
  const repaired = made.some(({ place }) => ran.has(place)) && code.repaired(made);
  if (!repaired) return false;
  const { verdicts } = await trials.run(ids, repaired, fuel, false);
  const { feedback } = verdicts.find(({ id }) => id === subject.id) ?? {};
  return feedback !== undefined && feedback.hint !== subject.hint;
}

async function findingFor(
  choice: Choice,
  target: Coverage,
  search: Search,
): Promise<Omit<Finding, "ids">> {
  const { file, routine: index } = search.map.places[choice.place];
  const routine = index === undefined ? undefined : search.map.routines[index];
  const { sure, line, isBorneOut } = choice;
  // Code may make a NaN on purpose, as when it refuses a text that is no number.
  const isBeside =
    isBorneOut && choice.observation?.kind === "NaN" && !target.subject.symptom?.includes("NaN");
  const observation = isBeside ? undefined : choice.observation;
  const earlierTests = target.passesAlone ? target.ids.slice(0, -1) : undefined;
  if (!sure) return { sure: "function", earlierTests };
  const common = { sure, member: routine?.name, earlierTests };
  if (sure === "function") return { ...common, ...(routine && { file, line: routine.line }) };
  // Where a step is missing, the line is only its neighbour, and may not have run.
  const hasValues = observation?.kind !== "step" || line === search.map.places[choice.place].line;
  const values = hasValues && (await valuesAt(choice, target, search));
  return { ...common, file, line, observation, isBorneOut, ...values };
}

export async function findCauses({
  map,
  subjects,
  ...request
}: FindingRequest): Promise<Finding[]> {
  const [probed, opening] = withProbe(request);
  const trials = new Trials(probed, budgetFor({ ...request, subjects }));
  const code = new WatchedCode(request.translation.modules, map, opening);
  // A check that loads none of the suspected files can say nothing about them.
  const files = [...new Set(map.places.map(({ file }) => file))];
  const related = subjects.filter(
    (each) => each.outcome !== "passed" || files.some((file) => mayHaveRun(file, [each])),
  );
  const surveyor = new Surveyor(trials, code, related, request.tests?.tests);
  const hasPassed = ({ outcome }: Subject): boolean => outcome === "passed";
  let open = subjects.filter((subject) => !hasPassed(subject));
  await surveyAround(open[0], related, surveyor, trials);
  const findings: Finding[] = [];
  const made: Search["made"] = [];
  const faulty: number[] = [];
  while (open.length > 0 && trials.isWithin(SHARES.all)) {
    const [subject, ...later] = open;
    const target = await surveyor.of(subject);
    const failing = surveyor.all.filter((run) => open.includes(run.subject));
    const passing = surveyor.all.filter((run) => hasPassed(run.subject));
    const search = { map, code, trials, made, failing, passing, unwatched: surveyor.unwatched };
    const suspicions = target ? suspicionsFor(target, failing, passing, map) : [];
    const share = findings.length === 0 ? SHARES.firstSearch : SHARES.laterSearches;
    const choice =
      target && choose(target, suspicions, await curesFor(target, suspicions, search, share), map);
    const others = choice ? await othersExplained(choice, target, later, search) : [];
    if (choice)
      findings.push({
        ...(await findingFor(choice, target, search)),
        ids: [subject.id, ...others],
        hintIsStale: await hintIsStale(choice, target, faulty, search),
      });
    if (choice?.isBorneOut && choice.cure) made.push(choice.cure.repair);
    if (choice?.sure && !choice.isBorneOut && isTelling(choice.observation))
      faulty.push(choice.place);
    open = later.filter(({ id }) => !others.includes(id));
  }
  return findings;
}
