// How far the student is in each assignment, and where they were. Both are kept for tomorrow.
import type { IStateDB } from "@jupyterlab/statedb";
import { digest } from "../../../../grader/base";
import type { Assignment } from "../../../../grader";
import { isClutter, isTouched } from "../../../../grader";
import { blocked, standingOf, taskFor } from "./standing";
import type { Standing } from "./standing";
import { workId } from "../work/whose-work";
import { lostIn } from "../work/course-work";
import type { CourseWork } from "../work/course-work";
import { troubleText } from "../window/dialogs";
import { courseVersion } from "../packs";
import { unsavedTexts } from "../saving/documents";

interface Kept {
  standings: Record<string, Standing>;
  /** For each lesson that has been opened, the cell that the student was at. */
  cells: Record<string, number>;
  lesson?: string;
  /** For each assignment, the digest of the standing whose archive was downloaded. */
  downloads: Record<string, string | undefined>;
}

const KEY = "bullseye:progress";

/** JupyterLab stores its state a moment late, so each tab has a copy for a quick reload. */
const TAB_KEY = `${KEY} ${workId()}`;

export class Progress {
  public kept: Kept = { standings: {}, cells: {}, downloads: {} };
  /** Called when a standing should be worked out again. */
  public onOutdated?: () => void;
  /** The assignments whose standing is of their files as they are now. */
  private readonly current = new Set<string>();
  /** Those whose standing is not in doubt. A check can fail by chance, as when a busy computer runs out of time. */
  private readonly trusted = new Set<string>();
  private readonly justDownloaded = new Set<string>();
  private changes = 0;

  public constructor(
    private readonly state: IStateDB,
    private readonly courseWork: CourseWork,
  ) {}

  public async load(): Promise<void> {
    const ofTab = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}") as Partial<Kept>;
    Object.assign(this.kept, await this.state.fetch(KEY), ofTab);
  }

  public save(): void {
    const text = JSON.stringify(this.kept);
    void this.state.save(KEY, JSON.parse(text) as string);
    sessionStorage.setItem(TAB_KEY, text);
  }

  public of({ name, steps }: Assignment): Standing {
    return (
      this.kept.standings[name] ?? {
        steps: steps.map((step) => ({ ...step, state: "not-started" })),
      }
    );
  }

  public isCurrent({ name }: Assignment): boolean {
    return this.current.has(name);
  }

  public isDownloaded(assignment: Assignment): boolean {
    const mark = this.of(assignment).digest;
    return mark !== undefined && mark === this.kept.downloads[assignment.name];
  }

  /** One of its files has changed. */
  public outdate(name: string): void {
    this.changes++;
    this.current.delete(name);
    this.justDownloaded.delete(name);
    this.onOutdated?.();
  }

  /** Its checks have been run elsewhere, perhaps with a better result. */
  public doubt(name: string): void {
    this.trusted.delete(name);
    this.onOutdated?.();
  }

  public noteDownload(name: string): void {
    if (this.current.has(name)) this.kept.downloads[name] = this.kept.standings[name]?.digest;
    else this.justDownloaded.add(name);
    this.save();
    this.onOutdated?.();
  }

  /**
   * @param isOpen whether its next task is needed even if it is not begun
   * @param onVerdict is called if its steps are known a moment before the rest
   */
  public async update(
    assignment: Assignment,
    isOpen: boolean,
    onVerdict: () => void,
  ): Promise<void> {
    const { name } = assignment;
    const [before, changes] = [this.of(assignment), this.changes];
    const showEarly = (early: Standing): void => {
      this.kept.standings[name] = early;
      onVerdict();
    };
    const standing = await this.standingNow(assignment, before, isOpen, showEarly).catch(
      (error: unknown) => blocked(before, { kind: "trouble", text: troubleText(error) }),
    );
    this.kept.standings[name] = standing;
    // After a change meanwhile, another update is on its way.
    if (changes === this.changes) this.current.add(name);
    if (this.current.has(name) && this.justDownloaded.delete(name))
      this.kept.downloads[name] = standing.digest;
    this.save();
  }

  private async standingNow(
    assignment: Assignment,
    before: Standing,
    isOpen: boolean,
    showEarly: (standing: Standing) => void,
  ): Promise<Standing> {
    const { work, grading } = this.courseWork;
    const { name } = assignment;
    const [lost] = await lostIn(work, assignment);
    if (lost) return blocked(before, taskFor(lost));
    const unsaved = unsavedTexts().filter(([path]) => path.startsWith(`${name}/`));
    const handIn = await grading.handIn(name, new Map(unsaved));
    const folder = await work.snapshot(name, () => false);
    const names = folder.filesIn(name).filter((file) => !isClutter(file));
    const mark = digest(JSON.stringify([courseVersion(), handIn.files, names.sort()]));
    const isInDoubt = isOpen && before.task?.kind === "step" && !this.trusted.has(name);
    if (mark === before.digest && !isInDoubt) return before;
    if (!isOpen && !before.task && !before.digest && !isTouched(handIn)) return before;
    this.trusted.add(name);
    const onVerdict = isOpen ? showEarly : undefined;
    const standing = await standingOf(grading.background, handIn, names, before, onVerdict);
    return { ...standing, digest: mark };
  }
}
