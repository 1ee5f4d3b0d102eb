// What the panel's buttons do.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import { InputDialog, Notification } from "@jupyterlab/apputils";
import { readText } from "../../../grader/base/files";
import { Html, html } from "../../../grader/base/html";
import { loadAssignment } from "../../../grader/course/assignment";
import { resultHtml } from "../../../grader/report/html";
import { styleHtml, troubleHtml } from "../../../grader/report/html-parts";
import { backupOf, restoreBackup } from "../workspace/backup";
import { originals } from "../workspace/originals";
import { restoreFile } from "../workspace/reset";
import { listingPage } from "../workspace/submission";
import { submissionHtml } from "../workspace/submission-html";
import { handoutName, readingFile, STYLE_GUIDE } from "./config";
import type { CourseWork } from "./course-work";
import { complain, download, printPage, tell } from "./dialogs";
import type { Layout } from "./layout";
import { filesOf } from "./outline";
import type { Lesson } from "./outline";
import type { Pages } from "./pages";
import type { Actions } from "./panel";
import { reloadDocument, saveDocuments, saveFiles, unsavedTexts } from "./saving";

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
  Notification.success(await work.change((copy) => restoreFile(copy, outline.course, value)), {
    autoClose: 15_000,
  });
  await reloadDocument(value);
}

async function saveZip({ outline, work }: CourseWork): Promise<void> {
  // If storage has failed, the zip is the only way out for what is on the screen.
  await saveDocuments().catch(() => undefined);
  const copy = await work.snapshot("");
  for (const [path, text] of unsavedTexts()) copy.write(path, text);
  const name = `${outline.course.title.replace(/[^\p{L}\p{N}]+/gu, "-")}-work-${new Date().toLocaleDateString("sv")}.zip`;
  download(name, backupOf(copy, [...copy.files.keys()]));
}

async function restoreZip({ outline, work }: CourseWork, file: File): Promise<void> {
  const zip = new Uint8Array(await file.arrayBuffer());
  await saveDocuments();
  const [sentences, changes] = await work.change(
    (copy) => [restoreBackup(copy, outline.course, zip), copy.changes] as const,
  );
  await Promise.all([...new Set(changes.map(({ name }) => name))].map(reloadDocument));
  await tell(
    "Your work is back",
    sentences.map((sentence) => html`<p>${sentence}</p>`),
  );
}

export function panelActions(
  app: JupyterFrontEnd,
  courseWork: CourseWork,
  layout: Layout,
  pages: Pages,
): Actions {
  const { outline, grading } = courseWork;
  const titleOf = (name: string): string => loadAssignment(outline.course, name).title;
  const read = (name: string, title: string): void =>
    pages.show(title, new Html(readText(readingFile(name))), { isProse: true });
  return {
    "lesson": (file) =>
      layout.open(outline.lessons.find((lesson) => lesson.file === file) as Lesson),
    "handout": (name) => read(handoutName(name), `${titleOf(name)}: handout`),
    "style-guide": () => read(STYLE_GUIDE, "Style guide"),
    "restore": () =>
      restore(
        courseWork,
        (app.shell.currentWidget as { context?: { path: string } } | null)?.context?.path,
      ),
    "save-zip": () => saveZip(courseWork),
    "restore-zip"(): void {
      const input = Object.assign(document.createElement("input"), {
        type: "file",
        accept: ".zip",
      });
      input.onchange = (): unknown =>
        input.files?.length && restoreZip(courseWork, input.files[0]).catch(complain);
      input.click();
    },
    async "files"(name): Promise<void> {
      for (const path of filesOf(loadAssignment(outline.course, name))) await layout.reveal(path);
    },
    async "style"(assignment): Promise<void> {
      await saveFiles();
      const result = await grading.grade(assignment, { inProgress: true, visibleOnly: true });
      const report =
        result.status === "graded" &&
        (result.compileErrors.length > 0 ? troubleHtml : styleHtml)(result);
      pages.show("Style", report || resultHtml(result), { assignment });
    },
    async "hand-in"(assignment): Promise<void> {
      await saveFiles();
      pages.show(
        `Hand in: ${titleOf(assignment)}`,
        submissionHtml(await grading.submit(assignment)),
        { assignment },
      );
    },
    async "print"(name): Promise<void> {
      await saveFiles();
      const result = await grading.grade(name, { visibleOnly: true, illustrated: true });
      if (result.status !== "graded") throw new Error(result.message);
      printPage(listingPage(result));
    },
  };
}
