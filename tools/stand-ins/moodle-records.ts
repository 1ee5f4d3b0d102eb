// The stand-in Moodle's records, and its rules for changing them.
import { StandIn, TEACHER } from "./stand-in";
import type { Files, Pupil, Setup, StoredFile, View } from "./stand-in";

export interface MoodleSetup extends Setup {
  /** Of the assignment. */
  title?: string;
  isOff?: boolean;
  takesFiles?: boolean;
  /** A grade below this opens a new attempt by itself. */
  passMark?: number;
  /** The site's place under its origin, such as "/moodle". */
  path?: string;
}

export interface Submission {
  id: number;
  userid: number;
  groupid: number;
  attemptnumber: number;
  timemodified: number;
  status: string;
  files: StoredFile[];
}

export interface Grade {
  userid: number;
  attemptnumber: number;
  timemodified: number;
  grader: number;
  points: number;
  comment: string;
  files: StoredFile[];
}

export interface Saving {
  points: number;
  attempt: number;
  workflowState: string;
  comment: string;
  files?: StoredFile[];
}

export abstract class MoodleRecords extends StandIn<MoodleSetup> {
  public readonly submissions: Submission[] = [];
  public readonly grades: Grade[] = [];
  /** These three are by the user's id. */
  public readonly overridden = new Map<number, number>();
  public readonly workflow = new Map<number, string>();
  public readonly excluded = new Set<number>();

  public handIn(id: number, files: Files, time: number, status: string = "submitted"): void {
    const change = { timemodified: time, status, files: this.store(files, time) };
    // Until the attempt is reopened, a resend replaces its files.
    const [latest] = this.attemptsOf(id);
    if (latest) Object.assign(latest, change);
    else
      this.submissions.push({ id: this.newId(), ...this.ownerOf(id), attemptnumber: 0, ...change });
  }

  public reopen(id: number): void {
    const [latest] = this.attemptsOf(id);
    const attemptnumber = latest.attemptnumber + 1;
    this.submissions.push({
      ...latest,
      id: this.newId(),
      attemptnumber,
      status: "reopened",
      files: [],
    });
  }

  public typeGrade(id: number, points: number = -1, comment?: string, files: Files = {}): void {
    const before = this.gradeOf(id);
    this.save(id, {
      points,
      attempt: -1,
      workflowState: this.workflow.get(id) ?? "inmarking",
      comment: (comment ?? "") + (before?.comment ?? ""),
      files: [...(before?.files ?? []), ...this.store(files, this.now())],
    });
  }

  public excuse(id: number): void {
    this.excluded.add(id);
  }

  public release(): void {
    for (const { id } of this.setup.pupils) this.workflow.set(id, "released");
  }

  public seenBy(id: number): View {
    const { comment = "", files = [] } = (this.isReleased(id) && this.lastGradeOf(id)) || {};
    return {
      grade: this.excluded.has(id) ? "excused" : this.inGradebook(id),
      comments: comment ? [comment] : [],
      files: this.contentsOf(files),
    };
  }

  public zip(): Files {
    const entries = this.setup.pupils.flatMap((pupil) => {
      const { group } = pupil;
      const team = group ? `${group.name}_${group.id}` : "Default group";
      const owner = this.setup.isByGroups
        ? team
        : `${this.shownName(pupil)}_${this.numberOf(pupil)}`;
      const files = this.attemptsOf(pupil.id).at(0)?.files ?? [];
      return files.map(
        ({ name, bytes }) => [`${owner}_assignsubmission_file/${name}`, bytes] as const,
      );
    });
    return Object.fromEntries(entries);
  }

  /** It runs against the users' ids, so that one cannot pass for the other. */
  public numberOf(pupil: Pupil): number {
    return this.setup.pupils.toReversed()[this.setup.pupils.indexOf(pupil)].id + 1;
  }

  protected shownName(pupil: Pupil): string {
    return this.setup.isAnonymous ? "Participant" : pupil.name;
  }

  /** The latest first. */
  protected attemptsOf(id: number): Submission[] {
    const { userid, groupid } = this.ownerOf(id);
    return this.submissions
      .filter((each) => each.userid === userid && each.groupid === groupid)
      .sort((a, b) => b.attemptnumber - a.attemptnumber);
  }

  protected gradeOf(id: number, attempt: number = this.latestNumber(id)): Grade | undefined {
    return this.grades.find(
      ({ userid, attemptnumber }) => userid === id && attemptnumber === attempt,
    );
  }

  protected isReleased(id: number): boolean {
    return !this.setup.hidesGrades || this.workflow.get(id) === "released";
  }

  protected inGradebook(id: number): number | undefined {
    const points = this.lastGradeOf(id)?.points ?? -1;
    const isPassedOn = points >= 0 && this.isReleased(id) && !this.setup.isAnonymous;
    return this.overridden.get(id) ?? (isPassedOn ? points : undefined);
  }

  /** It tells nobody when it drops the grade, and keeps the feedback all the same. */
  protected save(id: number, { points, attempt, workflowState, comment, files }: Saving): void {
    const attemptnumber = attempt < 0 ? this.latestNumber(id) : attempt;
    const blank = {
      userid: id,
      attemptnumber,
      timemodified: 0,
      grader: -1,
      points: -1,
      comment,
      files: [],
    };
    const grade = this.gradeOf(id, attemptnumber) ?? this.grades[this.grades.push(blank) - 1];
    Object.assign(grade, { comment, files: files ?? grade.files });
    if (this.setup.hidesGrades) this.workflow.set(id, workflowState);
    const isInRange = points === -1 || (points >= 0 && points <= this.setup.maximum);
    if (!isInRange || this.overridden.has(id)) return;
    Object.assign(grade, { points, grader: TEACHER, timemodified: this.now() });
    const hasFailed = points >= 0 && points < (this.setup.passMark ?? 0);
    if (hasFailed && this.attemptsOf(id).at(0)?.status === "submitted") this.reopen(id);
  }

  private latestNumber(id: number): number {
    return this.attemptsOf(id).at(0)?.attemptnumber ?? 0;
  }

  private lastGradeOf(id: number): Grade | undefined {
    return this.grades.findLast(({ userid }) => userid === id);
  }

  private ownerOf(id: number): Pick<Submission, "userid" | "groupid"> {
    return this.setup.isByGroups
      ? { userid: 0, groupid: this.pupil(id)?.group?.id ?? 0 }
      : { userid: id, groupid: 0 };
  }
}
