// The student's work: fetched ahead, with the comments under their lines and passages, and one of those to comment on.
import { html } from "../../../../grader/base";
import type { Place } from "../../../grades/marks";
import type { ListedStudent } from "../protocol";
import { passageAt, remarkCard } from "../../class/remark-html";
import { showPlaytest } from "./attachments";
import { byId } from "./dom";
import type { MarkingState } from "./state";

const MOST_KEPT = 12;
const HIDDEN = "▒▒▒";
const LONGEST_QUOTE = 300;
/** What a comment can stand under. */
const PLACES = ".line, .passage";

/** Takes out what is known to name the student. A name can still stand elsewhere, as in a picture. */
function hideName(root: HTMLElement, { id, name, members }: ListedStudent): void {
  const names = [name, ...members.map((member) => member.name)].join(" ");
  const words = [id, ...names.split(/[^\p{L}\p{N}]+/u)].filter((word) =>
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

/** A file's lines or a document's passages, each with the number of the line on which it begins. */
function placesIn(file: Element | null | undefined): { element: HTMLElement; line: number }[] {
  const all = [...(file?.querySelectorAll<HTMLElement>(PLACES) ?? [])];
  return all.map((element, index) => ({
    element,
    line: Number(element.dataset.line ?? index + 1),
  }));
}

export class WorkPane {
  public readonly root = byId("work");
  private readonly fetched = new Map<string, Promise<string>>();
  private showing = "";
  /** The earlier work that each was marked on. It is kept, so that the changes stay in view once they are confirmed. */
  private readonly markedOn = new Map<string, string>();

  public constructor(private readonly state: MarkingState) {}

  /** The words of a document that are selected, or else what is pointed at. */
  public get place(): Place | undefined {
    const selection = getSelection();
    const words = String(selection).replace(/\s+/g, " ").trim().slice(0, LONGEST_QUOTE);
    const start = words ? selection?.getRangeAt(0).startContainer : undefined;
    const selected = (start instanceof Element ? start : start?.parentElement)?.closest(".passage");
    const chosen = selected ?? this.root.querySelector(".cursor");
    const file = chosen?.closest<HTMLElement>("section[data-file]");
    const line = placesIn(file).find(({ element }) => element === chosen)?.line;
    const quote = selected && !words.includes(HIDDEN) ? words : undefined;
    return file && line ? { file: file.dataset.file, line, quote } : undefined;
  }

  public async show(): Promise<void> {
    const { student, hidesNames, overview } = this.state;
    const wanted = [student.id, student.work, this.since(student), hidesNames].join();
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
    if (this.state.isAcross) this.showDocument(this.state.part);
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
    const lines = [...this.root.querySelectorAll(PLACES)];
    getSelection()?.removeAllRanges();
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
    const files = [...this.root.querySelectorAll<HTMLElement>(".file, .document")];
    for (const remark of this.state.remarks().reverse()) {
      const file = files.find(({ dataset }) => dataset.file === remark.file);
      const place = passageAt(placesIn(file), remark.line);
      place?.element.insertAdjacentHTML("afterend", remarkCard(remark).markup);
    }
  }

  private since(student: ListedStudent): string {
    const key = `${student.id} ${student.work}`;
    const outdated = this.state.doubtsOf(student).filter(({ kind }) => kind === "changed-work");
    const latest = outdated
      .flatMap(({ entries }) => entries)
      .sort((a, b) => b.at.localeCompare(a.at))
      .at(0);
    if (latest && "work" in latest && !this.markedOn.has(key)) this.markedOn.set(key, latest.work);
    return this.markedOn.get(key) ?? "";
  }

  private fetch(student: ListedStudent, version: string): Promise<string> {
    const query = { student: student.id, since: this.since(student) };
    const key = `${version} ${JSON.stringify(query)}`;
    const markup =
      this.fetched.get(key) ??
      this.state.connection.ask("/work", query).then((response) => response.text());
    markup.catch(() => this.fetched.delete(key));
    this.fetched.set(key, markup);
    for (const old of [...this.fetched.keys()].slice(0, -MOST_KEPT)) this.fetched.delete(old);
    return markup;
  }
}
