// Adds links and buttons to what cells and the panel show.
import { decodeText } from "../../../grader/base/encoding";
import type { CourseWork } from "./course-work";
import { button, complain, download, printPage } from "./dialogs";
import { addGameButtons } from "./games";
import type { Layout } from "./layout";
import { linkLines } from "./line-links";
import { filesOf } from "./outline";
import { addReplayButtons } from "./replays";
import { saveFiles } from "./saving";

export class Outputs {
  public constructor(
    private readonly courseWork: CourseWork,
    private readonly layout: Layout,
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
    addReplayButtons(node, this.courseWork.grading);
    addGameButtons(node);
    for (const place of node.querySelectorAll<HTMLElement>("[data-download]:empty")) {
      const path = place.dataset.download as string;
      const name = path.split("/").at(-1) as string;
      place.append(
        button(`Download ${name}`, async () => download(name, await this.submitted(path))),
      );
    }
    for (const place of node.querySelectorAll<HTMLElement>("[data-print]:empty"))
      place.append(
        button("Print the listing", async () =>
          printPage(decodeText(await this.submitted(place.dataset.print as string)).text),
        ),
      );
  }

  /** @param path of an archive or a listing, which is named after its assignment */
  private async submitted(path: string): Promise<Uint8Array> {
    const { work } = this.courseWork;
    await saveFiles();
    if (await work.hasChangedSince(path.replace(/^.*\/|(\.tgz|-listing\.html)$/g, ""), path))
      throw new Error("Your files have changed since this was packed. Press Hand in again.");
    return work.read(path);
  }

  /** A report names a file from its assignment's folder, and a cell from work/. */
  private pathOf(file: string, assignment: string | undefined): string {
    if (assignment) return `${assignment}/${file}`;
    const { assignments } = this.courseWork.outline;
    const known = [...(this.layout.lesson?.files ?? []), ...assignments.flatMap(filesOf)];
    return known.find((path) => `/${path}`.endsWith(`/${file}`)) ?? file;
  }
}
