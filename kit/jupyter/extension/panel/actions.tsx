// What the panel's buttons do.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import { InputDialog, Notification } from "@jupyterlab/apputils";
import type { VNode } from "preact";
import { host, loadAssignment } from "../../../../grader";
import { Report, StyleReport, Summary, Trouble } from "../../../../grader/report";
import type { HandingIn } from "../work/handing-in";
import { VersionsPage } from "../saving/versions-page";
import { pickZip, saveZip } from "../work/zips";
import { originals } from "../../../workspace/originals";
import { restoreFile } from "../../../workspace/reset";
import { listingPage } from "../../../workspace/submission-html";
import { handoutName, readingFile, STYLE_GUIDE } from "../config";
import { lostIn } from "../work/course-work";
import type { CourseWork } from "../work/course-work";
import { printPage } from "../window/dialogs";
import type { Layout } from "../window/layout";
import { filesOf } from "./outline";
import type { Lesson } from "./outline";
import type { Pages } from "../window/side-page";
import type { Actions } from "./panel-view";
import type { Progress } from "./progress";
import { reloadDocument, saveDocuments, saveFiles } from "../saving/documents";

/** With more, their names cannot be read. The next task links to the file that it needs. */
const MOST_TABS = 3;

async function restore(
  { outline, work }: CourseWork,
  likeliest: string | undefined,
): Promise<void> {
  const items = [...originals(outline.course).keys()];
  const { value } = await InputDialog.getItem({
    title: "Restore a file",
    label: "You get the original back. Your version is kept beside it.",
    items,
    current: Math.max(0, items.indexOf(likeliest ?? "")),
    okLabel: "Restore",
  });
  if (!value) return;
  await saveDocuments();
  const { message } = await work.change((copy) => restoreFile(copy, outline.course, value));
  Notification.success(message, { autoClose: 15_000 });
  await reloadDocument(value);
}

/** Gives each required file that was renamed or moved its proper place again. */
async function putBack({ outline, work }: CourseWork, assignment: string): Promise<void> {
  await saveFiles();
  for (const { holder, wanted } of await lostIn(work, loadAssignment(outline.course, assignment)))
    if (holder) await work.rename(holder, wanted);
}

interface Parts {
  courseWork: CourseWork;
  layout: Layout;
  pages: Pages;
  progress: Progress;
  handingIn: HandingIn;
}

export function panelActions(
  app: JupyterFrontEnd,
  { courseWork, layout, pages, progress, handingIn }: Parts,
): Actions {
  const { outline, grading, work } = courseWork;
  const versions = new VersionsPage(courseWork, layout, pages);
  const currentPath = (): string | undefined =>
    (app.shell.currentWidget as { context?: { path: string } } | null)?.context?.path;
  const titleOf = (name: string): string => loadAssignment(outline.course, name).title;
  const showHandout = (name: string): unknown =>
    pages.read(handoutName(name), `${titleOf(name)}: handout`);
  return {
    "lesson": (file) =>
      layout.open(outline.lessons.find((lesson) => lesson.file === file) as Lesson),
    "handout": showHandout,
    "style-guide": () => pages.read(STYLE_GUIDE, "Style guide"),
    "restore": () => restore(courseWork, currentPath()),
    "versions": (path) => versions.show([path, currentPath(), ...(layout.lesson?.files ?? [])]),
    "save-zip": () => saveZip(courseWork),
    "restore-zip": () => pickZip(courseWork),
    "hand-in": (name) => handingIn.show(name),
    "put-back": (name) => putBack(courseWork, name),
    "check-again": (name) => progress.outdate(name),
    "file"(place): Promise<void> {
      const [path, line] = JSON.parse(place) as [string, number | null];
      return layout.reveal(path, line ?? undefined);
    },
    async "files"(name): Promise<void> {
      const paths = filesOf(loadAssignment(outline.course, name));
      // The student has to make a file that the starter lacks.
      for (const path of paths.filter((each) => !originals(outline.course).has(each)))
        if (!(await work.exists(path))) await work.write(path, new Uint8Array());
      for (const path of paths.slice(0, MOST_TABS).toReversed()) await layout.reveal(path);
      if (host().files.exists(readingFile(handoutName(name)))) showHandout(name);
    },
    async "report"(assignment): Promise<void> {
      await saveFiles();
      const show = (content: VNode): unknown =>
        pages.show(`${titleOf(assignment)}: tests`, content, assignment);
      const options = { inProgress: true, visibleOnly: true, explained: true };
      const result = await grading.grade(assignment, options, (verdict) =>
        show(<Summary result={verdict} />),
      );
      show(<Report result={result} />);
      progress.doubt(assignment);
    },
    async "style"(assignment): Promise<void> {
      await saveFiles();
      const result = await grading.grade(assignment, { inProgress: true, visibleOnly: true });
      if (result.status !== "graded")
        return void pages.show("Style", <Report result={result} />, assignment);
      const Findings = result.compileErrors.length > 0 ? Trouble : StyleReport;
      pages.show("Style", <Findings result={result} />, assignment);
    },
    async "print"(name): Promise<void> {
      await saveFiles();
      const result = await grading.grade(name, {
        visibleOnly: true,
        illustrated: true,
        explained: true,
      });
      if (result.status !== "graded") throw new Error(result.message);
      printPage(listingPage(result));
    },
  };
}
