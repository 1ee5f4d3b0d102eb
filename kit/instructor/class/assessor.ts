// Joins the grader's result with all that people have decided: overrides, lateness, and marks by hand.
import { DateTime } from "luxon";
import { listed, shortened } from "../../../grader/base/words";
import type { HandParts } from "../../../grader/course/rubric";
import { markedCriteria, partMarks, partsThatCount } from "../../grades/hand-score";
import type { HandMarks } from "../../grades/hand-score";
import { criterionName } from "../../grades/marks";
import type { Entry, Marks } from "../../grades/marks";
import { isBeforeDue } from "./decisions";
import { finalScore } from "./final-score";
import type { FinalScore } from "./final-score";
import { markedWork } from "./records";
import type { StudentRecord } from "./records";
import type { ClassSettings } from "./settings";
import type { Override } from "./sheets/overrides";

export interface Assessment {
  final: FinalScore;
  hand: HandMarks;
  /** Those of the CSV, and then those of the marking page. */
  overrides: Override[];
  /** What about the marks needs the instructor's attention. */
  flags: string[];
  conflicts: string[];
}

function namesOf(rivals: Entry[]): string {
  const names = [...new Set(rivals.map(({ by }) => by))];
  return names.length > 1 ? listed(names) : `${names[0]}, in two places,`;
}

function conflictText(rivals: Entry[]): string {
  const [{ kind, name, by }] = rivals;
  const what =
    kind === "criterion"
      ? `${name} (${listed(rivals.map(({ value }) => String(value ?? "nothing")))})`
      : `a ${kind === "use" ? "comment" : kind}`;
  return `${namesOf(rivals)} marked ${what} differently. The latest, by ${by}, counts until you choose on the marking page.`;
}

export class Assessor {
  public readonly parts: HandParts;

  public constructor(
    private readonly settings: Pick<ClassSettings, "policy" | "byHand">,
    private readonly marks: Marks,
  ) {
    this.parts = partsThatCount(settings.byHand, marks);
  }

  public get isAnythingMarked(): boolean {
    return this.marks
      .students()
      .some((student) => this.marks.about(student).some(({ kind }) => kind !== "done"));
  }

  /** @param work `markedWork` of the record, for one whose files have been let go */
  public assess(
    record: StudentRecord,
    ofCsv: Override[] = [],
    work: string = markedWork(record),
  ): Assessment {
    const { student, result, salvaged, enrolment } = record;
    const { marks, settings } = this;
    const all = [...ofCsv, ...this.decisionsAbout(student.id)];
    const overrides = all.filter((override) => !isBeforeDue(override, settings.policy));
    const hand = {
      parts: partMarks(this.parts, marks, student.id),
      remarks: marks.remarksOf(student.id),
    };
    const scores = overrides.filter(({ score }) => score !== undefined);
    const timing =
      student.time === undefined && student.isLate === undefined ? (enrolment ?? {}) : student;
    const final =
      salvaged && scores.length === 0
        ? { ...salvaged, latePenalty: 0 }
        : finalScore(result, timing, settings.policy, overrides, hand);
    const criteria = hand.parts.flatMap((part) => part.criteria);
    const flags = [
      overrides.length < all.length &&
        "The extension is to before the due time, so it is not used.",
      marks.isOutOfDate(student.id, work) &&
        "The hand-in has changed since it was marked. The marks stand; look again on the marking page, and confirm them.",
      scores.length > 1 && `${scores.length} scores are set, and the last counts: ${final.score}.`,
      scores.length > 0 &&
        overrides.some(({ adjust }) => adjust) &&
        "A score is set, so the adjustment is not used.",
      result.status === "graded" &&
        !result.deduction &&
        overrides.some(({ waive }) => waive) &&
        "A deduction is waived, but there is none.",
      ...criteria.map(
        ({ name, score, maxScore }) =>
          Number(score) > maxScore &&
          `${name} is marked ${score}, and now has only ${maxScore} points, which is what counts.`,
      ),
    ];
    const conflicts = marks.conflicts(student.id).map(conflictText);
    return {
      final,
      hand,
      overrides,
      conflicts,
      flags: flags.filter((flag) => typeof flag === "string"),
    };
  }

  /** @param ids of all who get a row */
  public warnings(ids: string[]): string[] {
    const { marks, settings } = this;
    const known = Object.entries(settings.byHand).flatMap(([id, { criteria }]) =>
      Object.keys(criteria).map((key) => criterionName(id, key)),
    );
    const marked = markedCriteria(marks);
    const dropped = [...marked].filter((name) => !known.includes(name));
    const strangers = marks
      .students()
      .filter((student) => !ids.includes(student) && marks.about(student).length > 0);
    return [
      ...marks
        .conflicts()
        .map(
          (rivals) =>
            `${namesOf(rivals)} changed the comment "${shortened((rivals[0].value as { text: string }).text, 60)}" differently. The latest counts until you choose on the marking page.`,
        ),
      ...(dropped.length > 0
        ? [
            `There are marks for ${listed(dropped)}, which the rubric no longer has, so they are not used.`,
          ]
        : []),
      ...(strangers.length > 0
        ? [
            `There are marks for ${listed(strangers)}, who ${strangers.length > 1 ? "are" : "is"} not in these results.`,
          ]
        : []),
    ];
  }

  private decisionsAbout(id: string): Override[] {
    const zone = this.settings.policy?.zone ?? "UTC";
    return this.marks.current("decision", id).flatMap(({ value }) =>
      value
        ? [
            {
              ...value,
              id,
              due: "due" in value ? DateTime.fromISO(value.due, { zone }) : undefined,
            },
          ]
        : [],
    );
  }
}
