// How far the student is in each assignment, and where they were. Both are kept for tomorrow.
import { PageConfig } from "@jupyterlab/coreutils";
import type { IStateDB } from "@jupyterlab/statedb";
import { digest } from "../../../grader/base/digest";
import { messageOf } from "../../../grader/base/errors";
import type { Assignment } from "../../../grader/course/assignment";
import { isTouched } from "../../../grader/intake/copies";
import type { HandIn } from "../../../grader/intake/hand-in";
import { isAboutRenaming } from "../../../grader/intake/renamed";
import type { Graded, StepResult } from "../../../grader/result";
import { placeText } from "../../../grader/score/feedback-text";
import type { Grading } from "./grading";
import { courseVersion } from "./packs";

export interface Standing {
  steps: Pick<StepResult, "id" | "title" | "lesson" | "state">[];
  style?: StepResult["state"];
  next?: string;
  /** Whether something must be mended before any step can go on. */
  isBlocked?: boolean;
  /** Of the files and the course that this was worked out from. */
  digest?: string;
}

interface Kept {
  standings: Record<string, Standing>;
  /** For each lesson that has been opened, the cell that the student was at. */
  cells: Record<string, number>;
  lesson?: string;
}

const KEY = "bullseye:progress";

/** JupyterLab stores its state a moment late, so each tab has a copy for a quick reload. */
const TAB_KEY = `${KEY} ${PageConfig.getBaseUrl()}`;

function styleState({ style }: Graded): Standing["style"] {
  if (style.maxScore === 0) return undefined;
  if (style.findings.length > 0) return "in-progress";
  return style.share === 1 ? "done" : "not-started";
}

export class Progress {
  public kept: Kept = { standings: {}, cells: {} };

  public constructor(
    private readonly state: IStateDB,
    private readonly grading: Grading,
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

  /** @param isCurrent whether its next task is needed even if it is not begun */
  public async update(assignment: Assignment, isCurrent: boolean): Promise<void> {
    const before = this.of(assignment);
    try {
      const handIn = await this.grading.handIn(assignment.name);
      const mark = digest(JSON.stringify([courseVersion(), handIn.files]));
      if (mark === before.digest || !(isCurrent || before.digest || isTouched(handIn))) return;
      this.kept.standings[assignment.name] = {
        ...(await this.standingOf(handIn, before)),
        digest: mark,
      };
    } catch (error) {
      this.kept.standings[assignment.name] = {
        steps: before.steps,
        next: messageOf(error),
        isBlocked: true,
      };
    }
    this.save();
  }

  /** While the code is in pieces, the steps stay as they were. */
  private async standingOf(handIn: HandIn, before: Standing): Promise<Standing> {
    const grader = this.grading.background;
    const [error] = await grader.typeCheck(handIn);
    const next =
      handIn.notes.find(isAboutRenaming) ??
      (error && `Mend the compiler error at ${placeText(error)}.`);
    if (next) return { ...before, next, isBlocked: true };
    const result = await grader.gradeHandIn(handIn, { inProgress: true, visibleOnly: true });
    if (result.status !== "graded")
      throw new Error(`The panel cannot follow this assignment. ${result.message}`);
    return { steps: result.steps, style: styleState(result), next: result.next };
  }
}
