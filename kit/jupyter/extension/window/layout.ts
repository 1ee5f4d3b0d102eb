// One lesson at a time: on the left, with its files on the right.
import type { ILabShell, JupyterFrontEnd } from "@jupyterlab/application";
import type { IDocumentManager } from "@jupyterlab/docmanager";
import type { DocumentRegistry, IDocumentWidget } from "@jupyterlab/docregistry";
import type { FileEditor } from "@jupyterlab/fileeditor";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { DockLayout, DockPanel, Widget } from "@lumino/widgets";
import pLimit from "p-limit";
import { NOTICE_FILE } from "../../../workspace/update";
import type { Lesson, Outline } from "../panel/outline";
import { isBeingSaved, saveDocuments } from "../saving/documents";
import type { Work } from "../work/work";

/** Narrower windows have no room for the panel, and then none for two columns. */
const [ROOM_FOR_PANEL, ROOM_FOR_COLUMNS] = [1250, 900];
const LESSON_SHARE = 0.52;
const POLL_MS = 1000;

function isInUse(context: DocumentRegistry.Context): boolean {
  return context.sessionContext.session?.kernel?.status === "busy" || isBeingSaved(context);
}

export class Layout {
  public lesson: Lesson | undefined;
  /** The file that the student was in last. */
  public lastFile: Widget | undefined;
  private readonly inTurn = pLimit(1);

  public constructor(
    private readonly app: JupyterFrontEnd,
    private readonly shell: ILabShell,
    private readonly documents: IDocumentManager,
    private readonly work: Work,
    private readonly outline: Outline,
  ) {}

  public lessonIn(widget: Widget | null): Lesson | undefined {
    const path = widget && this.documents.contextForWidget(widget)?.path;
    return this.outline.lessons.find(({ file }) => file === path);
  }

  public openLessons(): Lesson[] {
    return this.widgets().flatMap((widget) => this.lessonIn(widget) ?? []);
  }

  public open(lesson: Lesson): Promise<void> {
    this.lesson = lesson;
    return this.inTurn(() => (this.lesson === lesson ? this.replaceAll(lesson) : undefined));
  }

  /** Shows a file on the right, with the cursor on a line. */
  public async reveal(path: string, line?: number): Promise<void> {
    if (!(await this.work.exists(path))) throw new Error(`There is no ${path} any more.`);
    const widget = this.documents.openOrReveal(path, "Editor") as IDocumentWidget<FileEditor>;
    await widget.context.ready;
    await widget.revealed;
    const { editor } = widget.content;
    const at = Math.min(line ?? 1, editor.lineCount) - 1;
    const position = { line: at, column: Math.max(0, editor.getLine(at)?.search(/\S/) ?? 0) };
    if (line) editor.setCursorPosition(position);
    editor.focus();
  }

  /** A file or a page that would cover the lesson goes beside it. With no lesson, a page takes its place. */
  public putBeside(widget: Widget): void {
    const notebook =
      this.widgets().find((each) => this.lesson && this.lessonIn(each) === this.lesson) ??
      this.widgets().find(({ id }) => id === "bullseye-page");
    const bars = notebook ? [...(notebook.parent as DockPanel).tabBars()] : [];
    const covers = bars.some(
      ({ titles }) =>
        titles.includes(widget.title) && titles.includes(notebook?.title as Widget["title"]),
    );
    const current = widget === notebook ? this.lastFile : widget;
    if (notebook && covers) this.arrange(notebook, this.widgets(), current);
  }

  private widgets(): Widget[] {
    return [...this.shell.widgets("main")];
  }

  private async replaceAll(lesson: Lesson): Promise<void> {
    await saveDocuments();
    const paths = [lesson.file, ...lesson.files];
    const present = await Promise.all(paths.map((path) => this.work.exists(path)));
    if (!present[0])
      throw new Error(
        `${lesson.file} is gone. If you renamed it, give it that name again; "Restore a file" gives a blank one.`,
      );
    const [notebook, ...editors] = paths
      .filter((_path, index) => present[index])
      .map((path, index) => {
        const factory = index === 0 ? "Notebook" : "Editor";
        return (this.documents.findWidget(path, factory) ??
          this.documents.open(path, factory, undefined, { activate: false })) as Widget;
      });
    const unwanted = this.widgets().filter((each) => each !== notebook && !editors.includes(each));
    // Hidden ones go first: JupyterLab's toolbar fails if it is shown and closed in the same moment.
    unwanted.sort((one, other) => Number(one.isVisible) - Number(other.isVisible));
    for (const widget of unwanted) this.close(widget);
    const notice = this.documents.findWidget(NOTICE_FILE, null);
    this.arrange(notebook, [...editors, ...this.widgets()], notice ?? editors.at(0));
    if (innerWidth < ROOM_FOR_PANEL) this.shell.collapseLeft();
    this.shell.activateById(notebook.id);
    void this.endForgottenKernels();
  }

  /** A terminal stays, and so does a file that could not be saved. */
  private close(widget: Widget): void {
    const context = this.documents.contextForWidget(widget);
    if (!context) return void (/^(launcher|bullseye-page)/.test(widget.id) && widget.dispose());
    const { path, model, sessionContext } = context;
    if (path === NOTICE_FILE) return;
    if (isInUse(context) || model.dirty) return void this.closeWhenIdle(widget, context);
    const id = sessionContext.session?.kernel?.id;
    widget.dispose();
    if (id) this.app.serviceManager.kernels.shutdown(id).catch(() => undefined);
  }

  private async closeWhenIdle(widget: Widget, context: DocumentRegistry.Context): Promise<void> {
    while (!widget.isDisposed && isInUse(context))
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const isSaved = await saveDocuments().then(
      () => true,
      () => false,
    );
    const isWanted = [this.lesson?.file, ...(this.lesson?.files ?? [])].includes(context.path);
    if (isSaved && !widget.isDisposed && !widget.isVisible && !isWanted) this.close(widget);
  }

  /** Those of notebooks that were closed by hand, or while their kernels were starting. */
  private async endForgottenKernels(): Promise<void> {
    const { sessions } = this.app.serviceManager;
    await sessions.refreshRunning();
    for (const { id, path, kernel } of sessions.running()) {
      const isNeeded = kernel?.execution_state === "busy" || Number(kernel?.connections) > 0;
      // A session that is starting has a made-up path for a moment.
      if (path.endsWith(".ipynb") && !isNeeded && !this.documents.findWidget(path, null))
        await sessions.shutdown(id).catch(() => undefined);
    }
  }

  private arrange(notebook: Widget, widgets: Widget[], current: Widget | undefined): void {
    if (this.shell.mode !== "multiple-document") return;
    const isNotebook = (widget: Widget): boolean => "sessionContext" in (widget as NotebookPanel);
    const others = [...new Set(widgets)].filter(
      (widget) => widget !== notebook && !widget.isDisposed,
    );
    const beside = others.filter((widget) => !isNotebook(widget));
    const left: DockLayout.AreaConfig = {
      type: "tab-area",
      widgets: [notebook, ...others.filter(isNotebook)],
      currentIndex: 0,
    };
    const right: DockLayout.AreaConfig = {
      type: "tab-area",
      widgets: beside,
      currentIndex: Math.max(0, beside.indexOf(current as Widget)),
    };
    const orientation = innerWidth < ROOM_FOR_COLUMNS ? "vertical" : "horizontal";
    const both: DockLayout.AreaConfig = {
      type: "split-area",
      orientation,
      children: [left, right],
      sizes: [LESSON_SHARE, 1 - LESSON_SHARE],
    };
    (notebook.parent as DockPanel).restoreLayout({ main: beside.length > 0 ? both : left });
  }
}
