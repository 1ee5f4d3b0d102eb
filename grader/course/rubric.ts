import * as v from "valibot";
import { checksAddedSince } from "../../migrations/assignments";
import { InputError } from "../base/errors";
import { pathOf } from "../base/files";
import { sum } from "../base/lists";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { host } from "../host";
import type { Note } from "../notes";
import { usesTests } from "./assignment";
import type { Assignment } from "./assignment";
import { ceilingsSchema } from "./ceilings";
import { assertKnownSteps } from "./weights";

const points = numberFrom(0, 1000);
const weights = v.record(v.string(), points, "an object that gives each check's id its points");
const step = fields({
  checks: v.optional(weights, {}),
  hiddenChecks: v.optional(weights, {}),
  /** What the ordinary tests that are not listed weigh together. Without it, each weighs 1. */
  weight: v.optional(points),
});

const category = fields({ each: points, cap: points });

const handPart = fields({
  title: text,
  criteria: v.record(
    v.string(),
    fields({ text, points }),
    "an object with an entry for each criterion",
  ),
});

const USUAL_POINTS = { all: 100, style: 20 };

/** Those of an assignment with checks alone. One with ordinary tests has only what it asks for. */
const USUAL_DEDUCTIONS = { "does-not-compile": 70, "does-not-run": 40 };
const NO_DEDUCTIONS = { "does-not-compile": 0, "does-not-run": 0 };

const rubricSchema = fields({
  formatVersion: v.literal(1, "1"),
  correctness: v.optional(
    fields({
      points: v.optional(points),
      steps: v.optional(v.record(v.string(), step, "an object with an entry for each step"), {}),
    }),
    {},
  ),
  style: v.optional(
    fields({
      points: v.optional(points),
      categories: v.optional(
        fields({
          names: v.optional(category, { each: 1, cap: 3 }),
          constants: v.optional(category, { each: 1, cap: 3 }),
          whitespace: v.optional(category, { each: 0.5, cap: 3 }),
          unnecessary: v.optional(category, { each: 1, cap: 3 }),
          structure: v.optional(category, { each: 1, cap: 3 }),
          documentation: v.optional(category, { each: 1, cap: 5 }),
        }),
        {},
      ),
    }),
    {},
  ),
  /** The grader's score shrinks to make room for these points, and there is no final grade until they are marked. */
  byHand: v.optional(v.record(v.string(), handPart, "an object with an entry for each part"), {}),
  deductions: v.optional(
    fields({ "does-not-compile": v.optional(points), "does-not-run": v.optional(points) }),
    {},
  ),
  ceilings: v.optional(ceilingsSchema, []),
});

type Settings = v.InferOutput<typeof rubricSchema>;
export type StepWeights = v.InferOutput<typeof step>;

export type HandParts = Settings["byHand"];

export interface Rubric extends Settings {
  correctness: Required<Settings["correctness"]>;
  style: Required<Settings["style"]>;
  deductions: typeof USUAL_DEDUCTIONS;
  file: string;
  /** The checks that were added after it was saved. */
  lacks: string[];
}

function asksForStyle({ style, folder }: Assignment, rubric: string): boolean {
  const { exists } = host().files;
  const isInRubric = exists(rubric) && "style" in readSettings(rubric, v.looseObject({}));
  return style !== undefined || isInRubric || exists(pathOf(folder, "style.json"));
}

export function pointsByHand({ byHand }: Pick<Rubric, "byHand">): number {
  const criteria = Object.values(byHand).flatMap((part) => Object.values(part.criteria));
  return sum(criteria.map((each) => each.points));
}

/** Whatever the file leaves out has its usual value, and an assignment needs no file at all. */
export function loadRubric(assignment: Assignment, given?: string): Rubric {
  const file = given ?? pathOf(assignment.folder, "rubric.json");
  const settings =
    given !== undefined || host().files.exists(file)
      ? readSettings(file, rubricSchema)
      : v.parse(rubricSchema, { formatVersion: 1 });
  const hasTests = usesTests(assignment);
  const usualStyle = !hasTests || asksForStyle(assignment, file) ? USUAL_POINTS.style : 0;
  const stylePoints = assignment.style === "off" ? 0 : (settings.style.points ?? usualStyle);
  const style = { ...settings.style, points: stylePoints };
  const deductions = { ...(hasTests ? NO_DEDUCTIONS : USUAL_DEDUCTIONS), ...settings.deductions };
  const { steps, points = Math.max(0, USUAL_POINTS.all - style.points) } = settings.correctness;
  const weighted = Object.values(steps).flatMap(({ checks, hiddenChecks }) =>
    Object.keys({ ...checks, ...hiddenChecks }),
  );
  const lacks = checksAddedSince(assignment.laterChecks, weighted);
  const rubric = { ...settings, style, deductions, correctness: { points, steps }, file, lacks };
  assertKnownSteps(rubric, assignment);
  const byHand = pointsByHand(rubric);
  if (byHand > points + style.points)
    throw new InputError(
      `${host().files.nameOf(file)}: byHand has ${byHand} points, but the whole grade has only ${points + style.points}.`,
    );
  return rubric;
}

export function rubricNotes({ lacks }: Rubric): Note[] {
  return lacks.length === 0 ? [] : [{ kind: "older-rubric", lacks }];
}
