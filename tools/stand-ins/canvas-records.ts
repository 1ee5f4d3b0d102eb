// The stand-in Canvas's records, and its rules for changing them. They follow Canvas's documents and source.
import { StandIn, TEACHER } from "./stand-in";
import type { Files, Pupil, Setup, StoredFile, View } from "./stand-in";

export interface CanvasSetup extends Setup {
  gradesIndividually?: boolean;
  gradingType?: string;
  isModerated?: boolean;
  /** Of the maximum, for each day begun. */
  latePercent?: number;
  testStudent?: number;
  inactive?: number[];
}

export interface Comment {
  id: number;
  author: number;
  text: string;
  files: StoredFile[];
  isEdited?: boolean;
}

export interface Submission {
  /** The earliest first. */
  attempts: { time: number; files: StoredFile[] }[];
  entered?: number;
  grader?: number;
  gradedAt?: number;
  postedAt?: number;
  isExcused?: boolean;
  /** Whether its grading period is closed. */
  isClosed?: boolean;
  comments: Comment[];
}

export abstract class CanvasRecords extends StandIn<CanvasSetup> {
  private readonly submissions = new Map<number, Submission>();

  public submissionOf(id: number): Submission {
    if (!this.submissions.has(id)) this.submissions.set(id, { attempts: [], comments: [] });
    return this.submissions.get(id) as Submission;
  }

  public handIn(id: number, files: Files, time: number): void {
    const attempt = { time, files: this.store(files, time) };
    for (const member of this.groupOf(id)) this.submissionOf(member.id).attempts.push(attempt);
  }

  public typeGrade(
    id: number,
    points: number | undefined,
    comment?: string,
    files: Files = {},
  ): void {
    this.grade(id, points);
    if (comment) this.comment(id, TEACHER, comment, this.store(files, this.now()));
  }

  public comment(id: number, author: number, text: string, files: StoredFile[] = []): void {
    this.submissionOf(id).comments.push({ id: this.newId(), author, text, files });
  }

  public excuse(id: number): void {
    const change = { isExcused: true, entered: undefined, grader: TEACHER, postedAt: this.now() };
    Object.assign(this.submissionOf(id), change);
  }

  public release(): void {
    for (const submission of this.submissions.values()) submission.postedAt = this.now();
  }

  public seenBy(id: number): View {
    const { isExcused, postedAt, comments } = this.submissionOf(id);
    if (!postedAt && this.setup.hidesGrades) return { grade: undefined, comments: [], files: [] };
    return {
      grade: isExcused ? "excused" : this.scoreOf(id),
      comments: comments.map(({ text }) => text),
      files: this.contentsOf(comments.flatMap(({ files }) => files)),
    };
  }

  public zip(): Files {
    const firsts = this.setup.pupils.filter((pupil) => this.groupOf(pupil.id)[0] === pupil);
    const entries = firsts.flatMap(({ id, name }) => {
      const owner = this.setup.isAnonymous
        ? `anon_Xy${id}z`
        : `${name.toLowerCase().replace(/[^a-z]/g, "")}_${id}`;
      const files = this.submissionOf(id).attempts.at(-1)?.files ?? [];
      return files.map((file) => [`${owner}_${file.id}_${file.name}`, file.bytes] as const);
    });
    return Object.fromEntries(entries);
  }

  protected dueOf(id: number): number {
    const { extension, due } = this.pupil(id);
    return extension ?? due ?? this.setup.due;
  }

  protected secondsLate(id: number): number {
    return Math.max(0, (this.submissionOf(id).attempts.at(-1)?.time ?? 0) - this.dueOf(id));
  }

  protected scoreOf(id: number): number | undefined {
    const { entered } = this.submissionOf(id);
    const { latePercent = 0, maximum } = this.setup;
    const deduction = (Math.ceil(this.secondsLate(id) / 86_400) * latePercent * maximum) / 100;
    return entered === undefined ? undefined : Math.max(0, entered - deduction);
  }

  /** One member's grade goes to the whole group, but for those who are excused. */
  protected grade(id: number, entered: number | undefined): void {
    const members = this.setup.gradesIndividually ? [this.pupil(id)] : this.groupOf(id);
    for (const member of members) {
      const submission = this.submissionOf(member.id);
      if (member.id !== id && submission.isExcused) continue;
      Object.assign(submission, {
        entered,
        isExcused: false,
        grader: TEACHER,
        gradedAt: this.now(),
      });
      if (!this.setup.hidesGrades) submission.postedAt ??= this.now();
    }
  }

  private groupOf(id: number): Pupil[] {
    const own = this.pupil(id);
    if (!this.setup.isByGroups || !own.group) return [own];
    return this.setup.pupils.filter(({ group }) => group?.id === own.group?.id);
  }
}
