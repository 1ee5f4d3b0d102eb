// The course panel: the lessons and steps with their state, and the one thing to do next.
import { LabIcon } from "@jupyterlab/ui-components";
import { Widget } from "@lumino/widgets";
import { render } from "preact";
import pLimit from "p-limit";
import type { Assignment } from "../../../../grader";
import type { Layout } from "../window/layout";
import type { Outline } from "./outline";
import { PanelView } from "./panel-view";
import type { Actions } from "./panel-view";
import type { Progress } from "./progress";

/** Each grading takes a share of the processor, so it waits for a pause in the typing. */
const PAUSE_MS = 1500;

const TARGET = `<svg xmlns="http://www.w3.org/2000/svg" width="16" viewBox="0 0 24 24"><g class="jp-icon3" stroke="#616161" stroke-width="2.4">
  ${[10, 5.5, 1].map((radius) => `<circle cx="12" cy="12" r="${radius}" fill="none"/>`).join("")}</g></svg>`;

export class CoursePanel extends Widget {
  /** For what only the browser edition has to offer. */
  public readonly footer = document.createElement("footer");
  private readonly body = document.createElement("div");
  private chosen: Assignment | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly inTurn = pLimit(1);

  public constructor(
    private readonly outline: Outline,
    private readonly progress: Progress,
    private readonly places: Layout,
    private readonly actions: Actions,
  ) {
    super();
    this.id = "bullseye-course";
    Object.assign(this.title, {
      caption: "Course",
      icon: new LabIcon({ name: "bullseye:target", svgstr: TARGET }),
    });
    this.node.append(this.body, this.footer);
    progress.onOutdated = (): void => {
      this.draw();
      this.refresh();
    };
    // On the desktop, another program may have changed a file meanwhile.
    addEventListener("focus", () => this.refresh(0));
  }

  /** The one that the student is at. */
  public get assignment(): Assignment | undefined {
    return this.chosen ?? this.outline.assignments.at(0);
  }

  public follow(assignment: Assignment | undefined): void {
    this.chosen = assignment ?? this.chosen;
    this.draw();
    this.refresh(0);
  }

  public refresh(pauseMs: number = PAUSE_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.inTurn(() => this.regrade()), pauseMs);
  }

  protected override onAfterShow(): void {
    this.refresh(0);
  }

  private async regrade(): Promise<void> {
    for (const assignment of new Set([this.assignment, ...this.outline.assignments])) {
      if (!assignment || !this.isVisible) return;
      await this.progress.update(assignment, assignment === this.assignment, () => this.draw());
      this.draw();
    }
  }

  private draw(): void {
    const { outline, progress, assignment, actions } = this;
    const panel = { outline, progress, assignment, actions, lesson: this.places.lesson };
    render(<PanelView panel={panel} />, this.body);
  }
}
