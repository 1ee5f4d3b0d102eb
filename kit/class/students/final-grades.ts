// Gathers the facts about a hand-in from the records, the marks and the gradebook, and has each grade settled.
import { DateTime } from "luxon";
import { listed, shortened } from "../../../grader/base";
import { doubtsAbout } from "../../grades/doubts";
import { workOf } from "../../grades/facts";
import type { Facts, Override, Timing, Work } from "../../grades/facts";
import type { Grade } from "../../grades/grade";
import { markedCriteria, partMarks } from "../../grades/hand-score";
import type { HandMarks } from "../../grades/hand-score";
import { criterionName } from "../../grades/marks";
import type { Marks, Remark } from "../../grades/marks";
import { followed } from "../../grades/places";
import { settle } from "../../grades/settle";
import { doubtText, markersOf, noteText } from "../../grades/words";
import type { Enrolled } from "../../lms/lms";
import { readAttempt, timingOf } from "../store/attempts";
import { markedWork } from "../store/record-format";
import type { StudentRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import { memberIdOf } from "./roster";
import type { Roster } from "./roster";
import type { ClassSettings } from "../settings/class-settings";

/** The grade of a hand-in, or of one member of the group that it is from. */
export interface Assessment {
  id: string;
  grade: Grade;
  hand: HandMarks;
  timing: Timing;
  /** Those of the CSV, and then those of the marking page. */
  overrides: Override[];
  /** The gradebook's rows that get this grade. */
  people: Enrolled[];
  /** What about it needs the instructor's attention. */
  flags: string[];
}

export interface HandInAssessment extends Assessment {
  isGroup: boolean;
  /** The members whose grade is not simply the group's. */
  exceptions: Assessment[];
}

function workIn({ result, salvaged, isAbsent, otherAssignment }: StudentRecord): Work {
  if (salvaged) return { status: "lost", ...salvaged };
  if (isAbsent) return { status: "missing" };
  return otherAssignment ? { status: "other-assignment" } : workOf(result);
}

/** The member with the earliest due time stands for the group, so that no one's extension goes to the others. */
export function representative(people: Enrolled[]): Enrolled | undefined {
  const dueOf = ({ timing }: Enrolled): string => timing?.due ?? "";
  return people.toSorted((a, b) => dueOf(a).localeCompare(dueOf(b))).at(0);
}

function isSame(a: Grade, b: Grade): boolean {
  const told = (grade: Grade): string =>
    JSON.stringify([grade.status, grade.score, grade.doubt, grade.steps]);
  return told(a) === told(b);
}

export class Assessor {
  public constructor(
    private readonly settings: Pick<ClassSettings, "policy" | "byHand" | "maxScore">,
    private readonly roster: Pick<Roster, "links" | "states" | "overrides" | "aliases">,
    private readonly marks: Marks,
    private readonly results: ResultsFolder,
  ) {}

  /** Whether scores are more than the grader's, so that sheets must show their parts. */
  public get hasHandMarks(): boolean {
    const { marks, settings } = this;
    return (
      Object.keys(settings.byHand).length > 0 ||
      marks.students().some((student) => marks.about(student).some(({ kind }) => kind !== "done"))
    );
  }

  /** @param work `markedWork` of the record, for one whose files have been let go */
  public assess(record: StudentRecord, work: string = markedWork(record)): HandInAssessment {
    const { marks, settings, roster } = this;
    const { id } = record.student;
    const { rows = [], isGroup = false } = roster.links.get(id) ?? {};
    const hand = {
      parts: partMarks(settings.byHand, marks, id),
      remarks: this.remarksOf(id, work),
      doubts: doubtsAbout(marks, id, work),
    };
    const common = {
      maxScore: settings.maxScore,
      policy: settings.policy,
      work: workIn(record),
      firstTiming: record.arrivals?.[work],
    };
    const assessed = (
      of: string,
      people: Enrolled[],
      own: Required<Pick<Facts, "hand" | "overrides">> & Pick<Facts, "lms">,
    ): Assessment => {
      const timing = timingOf(record, representative(people));
      const grade = settle({ ...common, ...own, timing });
      const flags = [...own.hand.doubts.map(doubtText), ...grade.notes.map(noteText)];
      return { id: of, grade, hand: own.hand, timing, overrides: own.overrides, people, flags };
    };
    const overrides = this.overridesOf(id);
    const lms = isGroup ? undefined : roster.states.get(rows[0]);
    const whole = assessed(id, rows, { hand, overrides, lms });
    if (!isGroup) return { ...whole, isGroup, exceptions: [] };

    const exceptions = rows
      .map((person) => {
        const member = memberIdOf(person);
        return assessed(member, [person], {
          hand: { ...hand, doubts: [...hand.doubts, ...doubtsAbout(marks, member, work)] },
          overrides: [...overrides, ...this.overridesOf(member)],
          lms: roster.states.get(person),
        });
      })
      .map((member) => ({
        ...member,
        flags: member.flags.filter((flag) => !whole.flags.includes(flag)),
      }))
      .filter(({ grade, flags }) => flags.length > 0 || !isSame(grade, whole.grade));
    const people = rows.filter((person) => exceptions.every((each) => each.people[0] !== person));
    return { ...whole, people, isGroup, exceptions };
  }

  public warnings(): string[] {
    const { marks, settings, roster } = this;
    const known = Object.entries(settings.byHand).flatMap(([id, { criteria }]) =>
      Object.keys(criteria).map((key) => criterionName(id, key)),
    );
    const dropped = [...markedCriteria(marks)].filter((name) => !known.includes(name));
    const strangers = marks
      .students()
      .filter((student) => !roster.aliases.has(student) && marks.about(student).length > 0);
    const warnings = marks.conflicts().map((rivals) => {
      const text = shortened(marks.comment(rivals[0].name)?.text ?? "", 60);
      return `${markersOf(rivals)} changed the comment "${text}" differently. The latest is shown until you choose on the marking page.`;
    });
    if (dropped.length > 0)
      warnings.push(
        `There are marks for ${listed(dropped)}, which the rubric no longer has, so they are not used.`,
      );
    if (strangers.length > 0)
      warnings.push(
        `There are marks for ${listed(strangers)}, who ${strangers.length > 1 ? "are" : "is"} not in these results.`,
      );
    return warnings;
  }

  /** Each at its place in the work as it is now. */
  private remarksOf(id: string, work: string): Remark[] {
    return this.marks.remarksOf(id).map((remark) => {
      if (remark.work === work || remark.file === undefined) return remark;
      const [now, before] = [work, remark.work].map((each) => readAttempt(this.results, id, each));
      return followed(remark, now?.files ?? [], before?.files);
    });
  }

  private overridesOf(id: string): Override[] {
    const zone = this.settings.policy?.zone ?? "UTC";
    const decisions = this.marks.current("decision", id).flatMap(({ value }): Override[] => {
      if (!value) return [];
      return [
        { ...value, due: "due" in value ? DateTime.fromISO(value.due, { zone }) : undefined },
      ];
    });
    return [...(this.roster.overrides.get(id) ?? []), ...decisions];
  }
}
