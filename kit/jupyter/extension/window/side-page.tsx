// A tab beside the lesson, for a handout or a report. A new page replaces the last.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { ComponentChildren, VNode } from "preact";
import { readText } from "../../../../grader/base";
import { readingFile } from "../config";
import type { Layout } from "./layout";
import { PreactWidget } from "./preact-widget";

export class Pages {
  private current: PreactWidget | undefined;

  /** @param enliven adds the links and buttons */
  public constructor(
    private readonly app: JupyterFrontEnd,
    private readonly layout: Layout,
    private readonly enliven: (node: HTMLElement) => void,
  ) {}

  /**
   * @param assignment the one whose files it names
   * @returns a function that puts other content on that page
   */
  public show(
    title: string,
    content: ComponentChildren,
    assignment?: string,
  ): (other: ComponentChildren) => void {
    const page = this.open(title, <div class="bullseye">{content}</div>, assignment);
    return (other) => page.draw(<div class="bullseye">{other}</div>);
  }

  /** Shows a handout or a guide. */
  public read(name: string, title: string): void {
    const markup = readText(readingFile(name));
    this.open(
      title,
      <div class="jp-RenderedHTMLCommon" dangerouslySetInnerHTML={{ __html: markup }} />,
    );
  }

  public close(): void {
    this.current?.dispose();
  }

  private open(title: string, content: VNode, assignment: string = ""): PreactWidget {
    this.close();
    const page = (this.current = new PreactWidget(content));
    page.id = "bullseye-page";
    Object.assign(page.title, { label: title, closable: true });
    page.node.tabIndex = 0;
    page.node.dataset.assignment = assignment;
    page.node.onclick = (event): void => this.followLink(event);
    this.enliven(page.node);
    this.app.shell.add(page, "main");
    this.layout.putBeside(page);
    page.node.focus();
    return page;
  }

  /** One page's link to another. */
  private followLink(event: MouseEvent): void {
    const link = (event.target as HTMLElement).closest("a");
    const [, name] = /^([^/:]+)\.html$/.exec(link?.getAttribute("href") ?? "") ?? [];
    if (!link || !name) return;
    event.preventDefault();
    this.read(decodeURI(name), link.text);
  }
}
