// Follows the student from lesson to lesson, however each was opened, and starts where they left off.
import type { ILabShell } from "@jupyterlab/application";
import type { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";
import { complain } from "../window/dialogs";
import type { Layout } from "../window/layout";
import type { Outline } from "../panel/outline";
import type { CoursePanel } from "../panel/panel";
import type { Progress } from "../panel/progress";

interface Parts {
  shell: ILabShell;
  notebooks: INotebookTracker;
  outline: Outline;
  layout: Layout;
  panel: CoursePanel;
  progress: Progress;
}

/** Pictures and editors take a moment to get their heights. */
const SETTLING_MS = 300;

async function keepPlace(notebook: NotebookPanel, progress: Progress): Promise<void> {
  const { cells } = progress.kept;
  const { content, context } = notebook;
  const index = (cells[context.path] ??= 0);
  await Promise.all([context.ready, notebook.revealed]);
  if (index > 0 && !notebook.isDisposed) {
    content.activeCellIndex = index;
    setTimeout(() => content.activeCell?.node.scrollIntoView({ block: "center" }), SETTLING_MS);
  }
  content.activeCellChanged.connect((_sender, cell) => {
    if (cell) cells[context.path] = content.activeCellIndex;
    progress.save();
  });
}

export async function followLessons({
  shell,
  notebooks,
  outline,
  layout,
  panel,
  progress,
}: Parts): Promise<void> {
  const enter = (notebook: NotebookPanel | null): void => {
    const lesson = layout.lessonIn(notebook);
    if (!lesson) return;
    if (lesson !== layout.lesson) layout.open(lesson).catch(complain);
    progress.kept.lesson = lesson.file;
    progress.save();
    panel.follow(lesson.assignment);
  };
  const add = (notebook: NotebookPanel): void =>
    void (layout.lessonIn(notebook) && keepPlace(notebook, progress));
  const isFirstVisit = progress.kept.lesson === undefined;
  const open = layout.openLessons();
  const last = outline.lessons.find(({ file }) => file === progress.kept.lesson);
  const lesson =
    layout.lessonIn(shell.currentWidget) ??
    open.find((each) => each === last) ??
    open.at(0) ??
    last ??
    outline.lessons.at(0);

  notebooks.forEach(add);
  notebooks.widgetAdded.connect((_sender, notebook) => {
    add(notebook);
    // By then it is in the window.
    setTimeout(() => enter(notebook));
  });
  notebooks.currentChanged.connect(
    (_sender, notebook) =>
      notebook?.isVisible && notebook === shell.currentWidget && enter(notebook),
  );
  if (isFirstVisit) shell.activateById(panel.id);
  // What JupyterLab has restored stays as the student had arranged it.
  if (open.length === 1 && open[0] === last && lesson === last) layout.lesson = lesson;
  else if (lesson) await layout.open(lesson).catch(complain);
  progress.kept.lesson = lesson?.file ?? "";
  progress.save();
  panel.follow(lesson?.assignment);
}
