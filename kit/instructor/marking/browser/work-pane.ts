// The student's work: fetched ahead, with the comments under their lines and a line to comment on.
import { html } from "../../../../grader/base/html";
import type { Remark } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { remarkHtml } from "../remark-html";
import { showPlaytest } from "./attachments";
import { byId } from "./dom";
import type { MarkingState } from "./state";

const MOST_KEPT = 12;
const HIDDEN = "▒▒▒";

/** Takes out what is known to name the student. A name can still stand elsewhere, as in a picture. */
function hideName(root: HTMLElement, { id, name }: ListedStudent): void {
  const words = [id, ...name.split(/[^\p{L}\p{N}]+/u)].filter((word) =>
    /^[\p{L}\p{N}]{3,}$/u.test(word),
  );
  const naming = new RegExp(
    `(?<=(@author|\\b(author|name|by):) ).+|(?<![\\p{L}\\p{N}])(${words.join("|") || HIDDEN})(?![\\p{L}\\p{N}])`,
    "giu",
  );
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const isCode = text.parentElement?.matches(".line, .keyword");
    if (!isCode) text.data = text.data.replace(naming, HIDDEN);
  }
}

export class WorkPane {
  public readonly root = byId("work");
  private readonly fetched = new Map<string, Promise<string>>();
  private showing = "";

  public constructor(private readonly state: MarkingState) {}

  public get place(): Pick<Remark, "file" | "line"> | undefined {
    const line = this.root.querySelector(".line.cursor");
    const file = line?.closest<HTMLElement>(".file");
    if (!line || !file) return undefined;
    return { file: file.dataset.file, line: [...file.querySelectorAll(".line")].indexOf(line) + 1 };
  }

  public async show(): Promise<void> {
    const { student, hidesNames, overview } = this.state;
    const wanted = [student.id, student.work, hidesNames].join();
    if (this.showing === wanted) return this.showRemarks();
    this.showing = wanted;
    // Nobody may mark one student while looking at another's work.
    this.root.replaceChildren();
    delete this.root.dataset.student;
    const markup = await this.fetch(student, overview.version).catch((error: Error) => {
      if (this.showing === wanted) this.showing = "";
      return html`<div class="card broken">${error.message}</div>`.markup;
    });
    if (this.state.student.id !== student.id) return;
    this.root.innerHTML = markup;
    this.root.dataset.student = student.id;
    this.root.scrollTop = 0;
    if (hidesNames) hideName(this.root, student);
    this.showRemarks();
    void showPlaytest(this.state);
    for (const ahead of [this.state.neighbour(1), this.state.neighbour(1, true)])
      if (ahead) this.fetch(ahead, overview.version).catch(() => undefined);
  }

  public pointAt(line: Element | undefined): void {
    if (!line) return;
    this.root.querySelector(".cursor")?.classList.remove("cursor");
    line.classList.add("cursor");
    line.scrollIntoView({ block: "nearest" });
  }

  /** Moves from the line pointed at, or begins at the first that is in sight. */
  public moveLine(step: number): void {
    const lines = [...this.root.querySelectorAll(".line")];
    const { top, bottom } = this.root.getBoundingClientRect();
    const isInSight = (line: Element): boolean =>
      line.getBoundingClientRect().bottom > top && line.getBoundingClientRect().top < bottom;
    const here = lines.findIndex((line) => line.matches(".cursor") && isInSight(line));
    if (here < 0) this.pointAt(lines.find(isInSight) ?? lines[0]);
    else this.pointAt(lines[Math.max(0, Math.min(lines.length - 1, here + step))]);
  }

  public moveSection(step: 1 | -1): void {
    const { top } = this.root.getBoundingClientRect();
    const isAhead = (section: Element): boolean =>
      step * (section.getBoundingClientRect().top - top) > 30;
    const ahead = [...this.root.querySelectorAll("section")].filter(isAhead);
    ahead.at(step > 0 ? 0 : -1)?.scrollIntoView();
  }

  /** Brings the document into view that a part of the rubric is named after, such as review.md. */
  public showDocument(part: string): void {
    const isIt = (section: Element): boolean =>
      section.querySelector("h2")?.textContent.split(".")[0] === part;
    [...this.root.querySelectorAll(".document")].find(isIt)?.scrollIntoView();
  }

  private showRemarks(): void {
    for (const card of this.root.querySelectorAll(".remark")) card.remove();
    const files = [...this.root.querySelectorAll<HTMLElement>(".file")];
    for (const remark of this.state.connection.marks.remarksOf(this.state.student.id).reverse()) {
      const file = files.find(({ dataset }) => dataset.file === remark.file);
      const lines = [...(file?.querySelectorAll(".line") ?? [])];
      const line = lines.at(Math.min(remark.line ?? 1, lines.length) - 1);
      line?.insertAdjacentHTML(
        "afterend",
        html`<div class="card remark">${remarkHtml(remark)}</div>`.markup,
      );
    }
  }

  private fetch({ id }: ListedStudent, version: string): Promise<string> {
    const key = `${version} ${id}`;
    const markup =
      this.fetched.get(key) ??
      this.state.connection.ask("/work", { student: id }).then((response) => response.text());
    markup.catch(() => this.fetched.delete(key));
    this.fetched.set(key, markup);
    for (const old of [...this.fetched.keys()].slice(0, -MOST_KEPT)) this.fetched.delete(old);
    return markup;
  }
}
