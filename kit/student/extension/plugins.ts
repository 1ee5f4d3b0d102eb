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
import replayCss from "../../../grader/report/replay/replay.css";
import reportCss from "../../../grader/report/report.css";
import { panelActions } from "./actions";
import { openCourseWork } from "./course-work";
import type { CourseWork } from "./course-work";
import { complain } from "./dialogs";
import { Editors } from "./editor";
import css from "./extension.css";
import { serveGameFrames } from "./games";
import { Layout } from "./layout";
import { followLessons } from "./lessons";
import { assignmentAt } from "./outline";
import { Outputs } from "./outputs";
import { Pages } from "./pages";
import { CoursePanel } from "./panel";
import { Progress } from "./progress";
import { pictureRenderer } from "./replays";
import { announceSave, cellExecutor, keepInStepWithOtherTabs, watchDocument } from "./saving";

/** What an edition adds. */
export interface Edition {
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
  activate(_app, opener: IDocumentWidgetOpener, renderers: IRenderMimeRegistry): void {
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: reportCss + replayCss + css }),
    );
    opener.opened.connect((_sender, { context }) => watchDocument(context));
    renderers.addFactory(pictureRenderer, 0);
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
  edition: Edition,
  [shell, documents, notebooks, files, state, restorer]: Services,
): Promise<void> {
  const courseWork = await openCourseWork(app.serviceManager.contents);
  const { outline, work, grading } = courseWork;
  // Whatever goes wrong there, the student needs the panel and its zip.
  await edition.prepare?.(courseWork).catch(complain);
  const layout = new Layout(app, shell, documents, work, outline);
  const [progress, editors, outputs] = [
    new Progress(state, grading),
    new Editors(outline, grading),
    new Outputs(courseWork, layout),
  ];
  const pages = new Pages(app, layout, (node) => outputs.watch(node));
  const panel = new CoursePanel(
    outline,
    progress,
    layout,
    panelActions(app, courseWork, layout, pages),
  );
  shell.add(panel, "left", { rank: 0 });
  restorer.add(panel, panel.id);
  outputs.watch(panel.node);
  serveGameFrames(courseWork);

  const changed = (path: string): void => {
    editors.changed(path);
    if (assignmentAt(outline, path)) panel.refresh();
  };
  keepInStepWithOtherTabs(changed);
  work.contents.fileChanged.connect((_sender, { type, oldValue, newValue }) => {
    if (type === "save" && newValue?.path) announceSave(newValue.path);
    for (const model of [oldValue, newValue]) changed(model?.path ?? "");
  });
  forEachEver(notebooks, ({ node }) => outputs.watch(node, ".jp-OutputArea-output"));
  forEachEver(files, (editor) => {
    void editors.add(editor);
    setTimeout(() => layout.putBeside(editor));
  });

  const resume = async (): Promise<void> => {
    await progress.load();
    await followLessons({ shell, notebooks, outline, layout, panel, progress });
    if (panel.assignment) grading.warmUp(panel.assignment);
    await edition.finish?.(panel, layout);
  };
  app.restored.then(resume).catch(complain);
}

export function pluginsFor(edition: Edition): JupyterFrontEndPlugin<unknown>[] {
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
