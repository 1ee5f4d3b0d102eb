// Everything that a run reads before it grades, so that a slip in any of it is reported at once.
import fs from "node:fs";
import { loadAssignment, loadAssignments } from "../../grader/assignment/assignment";
import type { Assignment } from "../../grader/assignment/assignment";
import { loadRubric } from "../../grader/assignment/rubric";
import { DEFAULT_SEED } from "../../grader/grader";
import { InputError } from "../base/errors";
import { forUser } from "../base/paths";
import { listed } from "../base/words";
import { workedOn } from "./download/hand-ins";
import type { Upload } from "./download/students";
import { assignmentHash } from "./hashes";
import { readLatePolicy } from "./late-policy";
import type { LatePolicy } from "./late-policy";
import { readGradebook } from "./sheets/gradebook";
import type { Gradebook } from "./sheets/gradebook";
import { readOverrides } from "./sheets/overrides";
import type { Override } from "./sheets/overrides";
import { STORE_VERSION } from "./store";
import type { ClassRecord, Store } from "./store";

export interface ClassOptions extends Partial<ClassRecord["kept"]> {
  assignment?: string;
  gradebook?: string;
  column?: string;
  jobs: number;
}

export interface Terms {
  assignment: Assignment;
  assignments: Assignment[];
  hash: string;
  maxScore: number;
  /** The last finished run's, with this run's flags. */
  record: ClassRecord;
  policy?: LatePolicy;
  overrides: Override[];
  gradebook?: Gradebook;
}

async function mostHandedIn(uploads: Upload[], assignments: Assignment[]): Promise<string> {
  const votes = new Map(assignments.map(({ name }) => [name, 0]));
  for (const upload of uploads) for (const { name } of await workedOn(upload, assignments)) votes.set(name, Number(votes.get(name)) + 1);
  const most = Math.max(...votes.values());
  const leaders = [...votes.keys()].filter((name) => votes.get(name) === most);
  if (leaders.length === 1) return leaders[0];
  throw new InputError(`${most === 0 ? "No hand-in shows which assignment this is" : `As many handed in ${listed(leaders).replace(" and ", " as ")}`}; say which with --assignment.`);
}

export async function termsFor(uploads: Upload[], store: Store, options: ClassOptions): Promise<Terms> {
  const assignments = loadAssignments();
  const before = store.readClass();
  const assignment = loadAssignment(options.assignment ?? await mostHandedIn(uploads, assignments).catch((error: unknown) => before?.assignment ?? Promise.reject(error)));
  if (before && before.assignment !== assignment.name) {
    throw new InputError(`${forUser(store.folder)} holds the results of ${before.assignment}, not ${assignment.name}. Choose another --out, or give --assignment ${before.assignment}.`);
  }
  const keptFile = (name: "rubric" | "late" | "overrides"): string | undefined => (options[name] === "" ? undefined : options[name] ?? before?.kept[name]);
  const kept = { seed: options.seed ?? before?.kept.seed, rubric: keptFile("rubric"), late: keptFile("late"), overrides: keptFile("overrides") };
  const rubric = loadRubric(assignment, kept.rubric);
  const maxScore = rubric.correctness.points + rubric.style.points;
  const policy = kept.late === undefined ? undefined : readLatePolicy(kept.late);
  const overridesFile = kept.overrides ?? store.path("overrides.csv");
  return {
    assignment, assignments, maxScore, policy,
    hash: assignmentHash(assignment, rubric, kept.seed ?? DEFAULT_SEED),
    record: { standings: [], sheets: {}, ...before, formatVersion: STORE_VERSION, assignment: assignment.name, kept },
    overrides: kept.overrides !== undefined || fs.existsSync(overridesFile) ? readOverrides(overridesFile, policy?.zone ?? "UTC", maxScore) : [],
    gradebook: options.gradebook === undefined ? undefined : readGradebook(options.gradebook, assignment.title, options.column),
  };
}
