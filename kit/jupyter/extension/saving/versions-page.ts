// "Earlier versions": a page on which to look at a file as it was, and to bring that back.
import { Notification } from "@jupyterlab/apputils";
import { counted, html } from "../../../../grader/base";
import type { Content, Html } from "../../../../grader/base";
import { inMegabytes } from "../../../../grader";
import { listingHtml } from "../../../../grader/report";
import type { CourseWork } from "../work/course-work";
import { button, complain, timeText } from "../window/dialogs";
import type { Layout } from "../window/layout";
import type { Pages } from "../window/side-page";
import { reloadDocument, saveDocuments } from "./documents";
import { storedAt } from "../work/work";
import { isLesson } from "../../../workspace/record";
import { plainTextIn } from "../../../workspace/typed-text";
import { VERSION_LIMITS } from "../../../workspace/versions";
import type { History, Version } from "../../../workspace/versions";

const TITLE = "Earlier versions";

const ABOUT = html`<p class="quiet">A version is kept about once a minute while you type, and before anything is deleted or replaced.
  Each file has up to ${VERSION_LIMITS.count} versions, with ${inMegabytes(VERSION_LIMITS.bytesForAll)} for all files together. They are not in the zip of your work.</p>`;

function optionsHtml(labels: string[]): Html {
  return html`${labels.map((label) => html`<option>${label}</option>`)}`;
}

function versionLabel(path: string, { time, text }: Version): string {
  const lines = plainTextIn(path, text).trimEnd().split("\n").length;
  return `${timeText(time)} (${counted(lines, "line")})`;
}

/** @param now the file's present text; undefined if it is gone */
function previewHtml(path: string, { text }: Version, now: string | undefined): Html {
  const present = new Set(
    plainTextIn(path, now ?? "")
      .split("\n")
      .map((line) => line.trim()),
  );
  const marked = (line: string): Content =>
    present.has(line.trim()) || now === undefined ? line : html`<mark>${line}</mark>`;
  const remark =
    now === undefined
      ? "There is no file of this name now."
      : "The lines that are marked are not in your file now.";
  const file = { name: path, text: plainTextIn(path, text) };
  return html`<p class="quiet">${remark}</p>${listingHtml(file, [], (lines) => lines.map(marked))}`;
}

export class VersionsPage {
  public constructor(
    private readonly courseWork: CourseWork,
    private readonly layout: Layout,
    private readonly pages: Pages,
  ) {}

  /** @param likeliest the paths to show first, if they have versions */
  public async show(likeliest: (string | undefined)[]): Promise<void> {
    await saveDocuments();
    const histories = await this.courseWork.versions.all();
    if (histories.length === 0)
      return void this.pages.show(
        TITLE,
        html`<p>There are no earlier versions yet.</p>${ABOUT}`,
        {},
      );
    const paths = histories.sort((a, b) => a.path.localeCompare(b.path)).map(({ path }) => path);
    const page = this.pages.show(
      TITLE,
      html`<p><label>File <select>${optionsHtml(paths)}</select></label></p>
      <p><label>Version <select></select></label> <span class="bring-back"></span></p>
      <div class="preview"></div>${ABOUT}`,
      {},
    );
    const [files, times] = page.querySelectorAll("select");
    const history = (): History => histories[files.selectedIndex];
    // The list has the newest first.
    const version = (): Version => history().versions.at(-1 - times.selectedIndex) as Version;
    const showVersion = async (): Promise<void> => {
      const { path } = history();
      const now = await storedAt(this.courseWork.work.contents, path).catch(() => undefined);
      if (path !== history().path) return;
      const preview = page.querySelector(".preview") as HTMLElement;
      preview.innerHTML = previewHtml(path, version(), now?.text).markup;
    };
    const showFile = (): Promise<void> => {
      const { path, versions } = history();
      times.innerHTML = optionsHtml(
        versions.map((each) => versionLabel(path, each)).reverse(),
      ).markup;
      return showVersion();
    };
    files.onchange = (): unknown => showFile().catch(complain);
    times.onchange = (): unknown => showVersion().catch(complain);
    page
      .querySelector(".bring-back")
      ?.append(button("Bring this version back", () => this.bringBack(history().path, version())));
    const first = likeliest.find((path) => path && paths.includes(path));
    files.selectedIndex = first ? paths.indexOf(first) : 0;
    await showFile();
  }

  private async bringBack(path: string, { time, text }: Version): Promise<void> {
    await saveDocuments();
    await this.courseWork.work.write(path, new TextEncoder().encode(text));
    await reloadDocument(path);
    this.pages.close();
    if (!isLesson(path)) await this.layout.reveal(path);
    Notification.success(
      `${path} is back as it was on ${timeText(time)}. What it replaced is now an earlier version too.`,
      { autoClose: 10_000 },
    );
  }
}
