// Adds links and buttons to what cells and the panel show.
import type { HandingIn } from "../work/handing-in";
import type { CourseWork } from "../work/course-work";
import { complain } from "../window/dialogs";
import { addGameButtons } from "../games/game-frames";
import type { Layout } from "../window/layout";
import { linkLines } from "./line-links";
import { filesOf } from "../panel/outline";
import { addSteppers } from "./steppers";
import { addTerminals } from "./terminal/terminal";

export class Outputs {
  public constructor(
    private readonly courseWork: CourseWork,
    private readonly layout: Layout,
    private readonly handingIn: HandingIn,
  ) {}

  /** Goes on as the content changes. @param selector picks the parts of it that are outputs */
  public watch(root: HTMLElement, selector?: string): void {
    const changed = new Set<HTMLElement>();
    const enlivenChanged = (): void => {
      for (const node of changed) this.enliven(node);
      changed.clear();
    };
    const note = (node: Node): void => {
      const element = node instanceof Element ? node : node.parentElement;
      const parts = selector
        ? [element?.closest(selector), ...(element?.querySelectorAll(selector) ?? [])]
        : [root];
      if (changed.size === 0) requestAnimationFrame(enlivenChanged);
      for (const part of parts) if (part) changed.add(part as HTMLElement);
    };
    const observer = new MutationObserver((records) =>
      records.forEach(({ addedNodes }) => addedNodes.forEach(note)),
    );
    observer.observe(root, { childList: true, subtree: true });
    note(root);
  }

  private enliven(node: HTMLElement): void {
    linkLines(
      node,
      (file, line, assignment) =>
        void this.layout.reveal(this.pathOf(file, assignment), line).catch(complain),
    );
    addSteppers(node, this.courseWork.grading);
    addGameButtons(node);
    addTerminals(node, this.courseWork);
    this.handingIn.addButtons(node);
  }

  /** A report names a file from its assignment's folder, and a cell from work/. */
  private pathOf(file: string, assignment: string | undefined): string {
    if (assignment) return `${assignment}/${file}`;
    const { assignments } = this.courseWork.outline;
    const known = [...(this.layout.lesson?.files ?? []), ...assignments.flatMap(filesOf)];
    return known.find((path) => `/${path}`.endsWith(`/${file}`)) ?? file;
  }
}
