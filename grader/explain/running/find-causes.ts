// The checks' process's part of explaining: one cause after another, until every failure has one or the budget is spent.
import { LIMITS } from "../../limits";
import type { Finding, FindingRequest, Subject } from "../finding";
import { Surveyor } from "./coverage";
import type { Coverage } from "./coverage";
import { curesFor } from "./search";
import type { Search } from "./search";
import { suspicionsFor } from "./suspicion";
import { Trials } from "./trials";
import { valuesAt } from "./values";
import { WatchedCode } from "./watched-code";
import { choose } from "./weigh";
import type { Choice } from "./weigh";

/** How much of the budget may be spent by the end of each part. What follows a search runs a little over. */
const SHARES = { failing: 0.1, passing: 0.25, firstSearch: 0.9, laterSearches: 1, all: 1.3 };
const MOST_SURVEYED = { failing: 8, passing: 24 };

/** Those of its own step tell most about a failure, and then the nearest. */
function nearestFirst(subjects: Subject[], first: Subject): Subject[] {
  const distance = (other: Subject): number =>
    (other.step === first.step ? 0 : subjects.length) +
    Math.abs(subjects.indexOf(other) - subjects.indexOf(first));
  return [...subjects].sort((a, b) => distance(a) - distance(b));
}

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

async function findingFor(
  choice: Choice,
  target: Coverage,
  search: Search,
): Promise<Omit<Finding, "ids">> {
  const { file, routine: index } = search.map.places[choice.place];
  const routine = index === undefined ? undefined : search.map.routines[index];
  const { sure, line, observation } = choice;
  const earlierTests = target.passesAlone ? target.ids.slice(0, -1) : undefined;
  if (!sure) return { sure: "function", earlierTests };
  const common = { sure, member: routine?.name, earlierTests };
  if (sure === "function") return { ...common, ...(routine && { file, line: routine.line }) };
  return { ...common, file, line, observation, ...(await valuesAt(choice, target, search)) };
}

export async function findCauses({
  map,
  subjects,
  ...request
}: FindingRequest): Promise<Finding[]> {
  const trials = new Trials(request);
  const code = new WatchedCode(request.translation.modules, map);
  const surveyor = new Surveyor(trials, code, subjects);
  const hasPassed = ({ outcome }: Subject): boolean => outcome === "passed";
  let open = subjects.filter((subject) => !hasPassed(subject));
  const nearest = nearestFirst(subjects, open[0]);
  for (const kind of ["failing", "passing"] as const) {
    const own = nearest.filter((subject) => hasPassed(subject) === (kind === "passing"));
    for (const subject of own.slice(0, MOST_SURVEYED[kind]))
      if (trials.isWithin(SHARES[kind])) await surveyor.of(subject);
  }
  const findings: Finding[] = [];
  const made: Search["made"] = [];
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
      });
    if (choice?.sure === "likely" && choice.cure) made.push(choice.cure.repair);
    open = later.filter(({ id }) => !others.includes(id));
  }
  return findings;
}
