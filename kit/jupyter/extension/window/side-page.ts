// A tab beside the lesson, for a handout or a report. A new page replaces the last.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { Widget } from "@lumino/widgets";
import { Html, readText } from "../../../../grader/base";
import type { Content } from "../../../../grader/base";
import { readingFile } from "../config";
import { htmlWidget } from "./dialogs";
import type { Layout } from "./layout";

export class Pages {
  private current: Widget | undefined;

  /** @param enliven adds the links and buttons */
  public constructor(
    private readonly app: JupyterFrontEnd,
    private readonly layout: Layout,
    private readonly enliven: (node: HTMLElement) => void,
  ) {}

  /** @returns the element that holds the content */
  public show(
    title: string,
    content: Content,
    { isProse = false, assignment = "" }: { isProse?: boolean; assignment?: string },
  ): HTMLElement {
    this.close();
    const page = (this.current = htmlWidget(
      content,
      isProse ? "jp-RenderedHTMLCommon" : "bullseye",
    ));
    page.id = "bullseye-page";
    Object.assign(page.title, { label: title, closable: true });
    page.node.tabIndex = 0;
    page.node.dataset.assignment = assignment;
    page.node.onclick = (event): void => this.followLink(event);
    this.enliven(page.node);
    this.app.shell.add(page, "main");
    this.layout.putBeside(page);
    page.node.focus();
    return page.node.firstElementChild as HTMLElement;
  }

  public close(): void {
    this.current?.dispose();
  }

  /** One page's link to another. */
  private followLink(event: MouseEvent): void {
    const link = (event.target as HTMLElement).closest("a");
    const [, name] = /^([^/:]+)\.html$/.exec(link?.getAttribute("href") ?? "") ?? [];
    if (!link || !name) return;
    event.preventDefault();
    this.show(link.text, new Html(readText(readingFile(decodeURI(name)))), { isProse: true });
  }
}
