// Bullseye's JupyterLab extension, for the desktop and the browser edition alike.
import { ILabShell, ILayoutRestorer } from "@jupyterlab/application";
import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { IWidgetTracker } from "@jupyterlab/apputils";
import { IDocumentManager, IDocumentWidgetOpener } from "@jupyterlab/docmanager";
import { IEditorTracker } from "@jupyterlab/fileeditor";
import { INotebookCellExecutor, INotebookTracker } from "@jupyterlab/notebook";
import { IRenderMimeRegistry } from "@jupyterlab/rendermime";
import { IStateDB } from "@jupyterlab/statedb";
import type { Widget } from "@lumino/widgets";
import type { Assignment } from "../../../grader";
import stepperCss from "../../../grader/report/stepper/stepper.css";
import reportCss from "../../../grader/report/report.css";
import { aroundEachCell, cellExecutor } from "./lessons/cell-executor";
import { HandingIn } from "./work/handing-in";
import type { KeepVersion } from "./saving/open-document";
import { recoverTyping } from "./saving/recovery";
import { panelActions } from "./panel/actions";
import { openCourseWork } from "./work/course-work";
import type { CourseWork } from "./work/course-work";
import { complain } from "./window/dialogs";
import { Editors } from "./editor/editor";
import css from "./extension.css";
import { serveGameFrames } from "./games/game-frames";
import { Layout } from "./window/layout";
import { followLessons } from "./lessons/follow-lessons";
import { assignmentAt } from "./panel/outline";
import { Outputs } from "./lessons/outputs";
import { Pages } from "./window/side-page";
import { CoursePanel } from "./panel/panel";
import { Progress } from "./panel/progress";
import { stepsRenderer } from "./lessons/steppers";
import {
  announceSave,
  isOrdinarySave,
  keepInStepWithOtherTabs,
  watchDocument,
} from "./saving/documents";

/** What an edition adds. */
export interface FileMap {
  /** Before anything is opened. */
  prepare?(courseWork: CourseWork): Promise<void>;
  /** Once the lesson is on the screen. */
  finish?(panel: CoursePanel, layout: Layout): unknown;
}

const executorPlugin: JupyterFrontEndPlugin<INotebookCellExecutor> = {
  id: "bullseye:cell-executor",
  provides: INotebookCellExecutor,
  autoStart: true,
  activate: () => cellExecutor,
};

const documentsPlugin: JupyterFrontEndPlugin<void> = {
  id: "bullseye:documents",
  requires: [IDocumentWidgetOpener, IRenderMimeRegistry],
  autoStart: true,
  activate(
    { serviceManager },
    opener: IDocumentWidgetOpener,
    renderers: IRenderMimeRegistry,
  ): void {
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: reportCss + stepperCss + css }),
    );
    const keepVersion: KeepVersion = async (path, version) =>
      (await openCourseWork(serviceManager.contents)).versions.add(path, version);
    opener.opened.connect((_sender, { context }) =>
      watchDocument(context, serviceManager.contents, keepVersion),
    );
    renderers.addFactory(stepsRenderer, 0);
  },
};

type Services = [
  ILabShell,
  IDocumentManager,
  INotebookTracker,
  IEditorTracker,
  IStateDB,
  ILayoutRestorer,
];

/** For each widget that is open, or is opened later. */
function forEachEver<Each extends Widget>(
  tracker: IWidgetTracker<Each>,
  use: (widget: Each) => void,
): void {
  tracker.forEach(use);
  tracker.widgetAdded.connect((_sender, widget) => use(widget));
}

async function startCourse(
  app: JupyterFrontEnd,
  edition: FileMap,
  [shell, documents, notebooks, files, state, restorer]: Services,
): Promise<void> {
  const courseWork = await openCourseWork(app.serviceManager.contents);
  const { outline, work, grading } = courseWork;
  // Whatever goes wrong there, the student needs the panel and its zip.
  await recoverTyping(courseWork).catch(complain);
  await edition.prepare?.(courseWork).catch(complain);
  const layout = new Layout(app, shell, documents, work, outline);
  const progress = new Progress(state, courseWork);
  const editors = new Editors(outline, grading);
  const pages: Pages = new Pages(app, layout, (node) => outputs.watch(node));
  const handingIn = new HandingIn(courseWork, pages, progress);
  const outputs = new Outputs(courseWork, layout, handingIn);
  const actions = panelActions(app, { courseWork, layout, pages, progress, handingIn });
  const panel = new CoursePanel(outline, progress, layout, actions);
  shell.add(panel, "left", { rank: 0 });
  restorer.add(panel, panel.id);
  outputs.watch(panel.node);
  serveGameFrames(courseWork);

  const outdate = (path: string): void => {
    const assignment = assignmentAt(outline, path);
    if (assignment) progress.outdate(assignment.name);
  };
  const changed = (path: string): void => {
    editors.changed(path);
    // The panel has heard of an editor's changes as they were typed.
    if (!isOrdinarySave(path)) outdate(path);
  };
  keepInStepWithOtherTabs(changed);
  work.contents.fileChanged.connect((_sender, { newValue, oldValue }) => {
    for (const path of new Set([oldValue?.path, newValue?.path])) {
      if (!path) continue;
      announceSave(path);
      changed(path);
    }
  });
  aroundEachCell({
    async before(code): Promise<void> {
      const [, name] = /\bsubmit\(\s*["'`](.*?)["'`]/.exec(code) ?? [];
      if (outline.course.assignmentNames.includes(name)) await handingIn.saveAll(name);
    },
    after(cell): void {
      const report = cell.querySelector<HTMLElement>("[data-assignment]");
      if (report?.dataset.assignment) progress.doubt(report.dataset.assignment);
    },
  });
  forEachEver(notebooks, ({ node }) => outputs.watch(node, ".jp-OutputArea-output"));
  forEachEver(files, (editor) => {
    const { context } = editor;
    void editors.add(editor);
    void context.ready.then(() =>
      context.model?.contentChanged.connect(() => outdate(context.path)),
    );
    // Its typing may have been discarded.
    editor.disposed.connect(() => panel.refresh());
    setTimeout(() => layout.putBeside(editor));
  });

  // No lesson leads to an assignment that has none, so the panel follows its files.
  const isTaught = (assignment?: Assignment): boolean =>
    outline.lessons.some((lesson) => lesson.assignment === assignment);
  const followFile = (): void => {
    layout.lastFile = files.currentWidget ?? undefined;
    const assignment = assignmentAt(outline, files.currentWidget?.context.path ?? "");
    if (assignment && !isTaught(assignment)) panel.follow(assignment);
  };
  files.currentChanged.connect(followFile);

  const resume = async (): Promise<void> => {
    await progress.load();
    await followLessons({ shell, notebooks, outline, layout, panel, progress });
    if (outline.lessons.length === 0) followFile();
    if (outline.lessons.length === 0 && files.size === 0 && panel.assignment)
      await Promise.resolve(actions.files(panel.assignment.name)).catch(complain);
    if (panel.assignment) grading.warmUp(panel.assignment);
    await edition.finish?.(panel, layout);
  };
  app.restored.then(resume).catch(complain);
}

export function pluginsFor(edition: FileMap): JupyterFrontEndPlugin<unknown>[] {
  const coursePlugin: JupyterFrontEndPlugin<void> = {
    id: "bullseye:course",
    requires: [
      ILabShell,
      IDocumentManager,
      INotebookTracker,
      IEditorTracker,
      IStateDB,
      ILayoutRestorer,
    ],
    autoStart: true,
    activate: (app, ...services) => startCourse(app, edition, services as Services).catch(complain),
  };
  return [executorPlugin, documentsPlugin, coursePlugin];
}
