// The editor knows TypeScript: the grader's errors and findings as marks, completion, and help on hover.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { setDiagnostics } from "@codemirror/lint";
import type { Diagnostic } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import type { Text } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, tooltips } from "@codemirror/view";
import type { Tooltip } from "@codemirror/view";
import type { CodeMirrorEditor } from "@jupyterlab/codemirror";
import type { IDocumentWidget } from "@jupyterlab/docregistry";
import type { FileEditor } from "@jupyterlab/fileeditor";
import { render } from "preact";
import type { Help, Marks, Question } from "../../../../grader/compile";
import type { Columns, HandIn } from "../../../../grader";
import { isCode, isOfTests, isTestFile, noteText } from "../../../../grader";
import type { Grading } from "../grading/grading";
import { messageBar } from "./message-bar";
import { assignmentAt } from "../panel/outline";
import type { Outline } from "../panel/outline";

type Editor = IDocumentWidget<FileEditor>;

const PAUSE_MS = 200;
/** In pixels, so that a message never covers the line that is being typed. */
const ROOM_FOR_MESSAGE = 90;
const KINDS: Record<string, string> = {
  const: "constant",
  let: "variable",
  var: "variable",
  parameter: "variable",
  alias: "variable",
  getter: "property",
};

function viewOf(editor: Editor): EditorView {
  return (editor.content.editor as CodeMirrorEditor).editor;
}

/** The grader may know a file by a tidier name than it has. */
function nameIn({ assignment, files }: HandIn, editor: Editor): string {
  const [own, text] = [
    editor.context.path.slice(assignment.name.length + 1),
    editor.context.model.toString(),
  ];
  return (
    (files.find(({ name }) => name === own) ?? files.find((file) => file.text === text))?.name ??
    own
  );
}

function rangeOf(doc: Text, number: number, columns?: Columns): { from: number; to: number } {
  const line = doc.line(Math.min(number, doc.lines));
  const [from, to] = columns ?? [Math.max(0, line.text.search(/\S/)), line.length];
  return { from: Math.min(line.to, line.from + from), to: Math.min(line.to, line.from + to) };
}

function diagnosticsOf(
  doc: Text,
  name: string,
  marks: Marks,
  { assignment, notes }: HandIn,
): Diagnostic[] {
  const kinds = [
    ["error", marks.errors],
    ["warning", marks.unavailable],
    ["hint", marks.findings],
  ] as const;
  const renamed = notes.find(
    (note) => note.kind === "renamed" && [note.file, note.holder].includes(name),
  );
  const isTest = isOfTests(assignment.project, name) || isTestFile({ name, text: doc.toString() });
  const unread =
    !marks.reached.includes(name) &&
    (isTest
      ? "The grader runs the course's own tests, so what you write here does not change your score."
      : "No file of the assignment imports this one, so the grader does not read it.");
  const remark = renamed ? noteText(renamed) : unread;
  return [
    ...(remark ? [{ ...rangeOf(doc, 1), severity: "warning" as const, message: remark }] : []),
    ...kinds.flatMap(([severity, all]) =>
      all
        .filter(({ file }) => file === name)
        .map(({ line, columns, message }) => ({
          ...rangeOf(doc, line, columns),
          severity,
          message,
        })),
    ),
  ];
}

function helpNode({ signature, comment }: Help): HTMLElement {
  const node = Object.assign(document.createElement("div"), { className: "bullseye-help" });
  render([<code>{signature}</code>, comment && <p>{comment}</p>], node);
  return node;
}

export class Editors {
  private readonly open = new Set<Editor>();
  /** The assignments whose marks are out of date. */
  private readonly stale = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isMarking = false;

  public constructor(
    private readonly outline: Outline,
    private readonly grading: Grading,
  ) {}

  public async add(editor: Editor): Promise<void> {
    await editor.context.ready;
    if (editor.isDisposed) return;
    this.open.add(editor);
    editor.disposed.connect(() => this.open.delete(editor));
    editor.content.editor.injectExtension([
      EditorView.updateListener.of(
        ({ docChanged }) => docChanged && this.changed(editor.context.path),
      ),
      autocompletion({
        override: [(context): Promise<CompletionResult | null> => this.complete(editor, context)],
      }),
      Prec.highest(keymap.of([{ key: "Tab", run: acceptCompletion }])),
      hoverTooltip((_view, offset) => this.hover(editor, offset)),
      // The editor's own frame would cut them off.
      tooltips({ parent: document.body }),
      messageBar,
      EditorView.scrollMargins.of(() => ({ bottom: ROOM_FOR_MESSAGE })),
    ]);
    this.changed(editor.context.path);
  }

  public changed(path: string): void {
    const assignment = assignmentAt(this.outline, path);
    if (!assignment) return;
    this.stale.add(assignment.name);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.markAll(), PAUSE_MS);
  }

  private editorsOf(assignment: string): Editor[] {
    return [...this.open].filter(
      ({ context: { path } }) => path.startsWith(`${assignment}/`) && isCode(path),
    );
  }

  private handIn(assignment: string): Promise<HandIn> {
    const texts = this.editorsOf(assignment).map(
      ({ context }) => [context.path, context.model.toString()] as const,
    );
    return this.grading.handIn(assignment, new Map(texts));
  }

  private async markAll(): Promise<void> {
    if (this.isMarking) return;
    this.isMarking = true;
    for (const assignment of this.stale) {
      this.stale.delete(assignment);
      // Whatever keeps the grader from reading the files, the panel says.
      await this.mark(assignment).catch(() => undefined);
    }
    this.isMarking = false;
  }

  private async mark(assignment: string): Promise<void> {
    if (this.editorsOf(assignment).length === 0) return;
    const handIn = await this.handIn(assignment);
    const marks = await this.grading.compiler.ask("marks", handIn);
    if (this.stale.has(assignment)) return;
    for (const editor of this.editorsOf(assignment)) {
      const [view, name] = [viewOf(editor), nameIn(handIn, editor)];
      view.dispatch(setDiagnostics(view.state, diagnosticsOf(view.state.doc, name, marks, handIn)));
      const hasErrors = marks.errors.some(({ file }) => file === name);
      editor.title.dataset = { ...editor.title.dataset, errors: String(hasErrors) };
    }
  }

  private async question(editor: Editor, offset: number): Promise<Question | undefined> {
    const { name = "" } = assignmentAt(this.outline, editor.context.path) ?? {};
    if (!this.editorsOf(name).includes(editor)) return undefined;
    const handIn = await this.handIn(name).catch(() => undefined);
    return handIn && { handIn, file: nameIn(handIn, editor), offset };
  }

  private async complete(
    editor: Editor,
    context: CompletionContext,
  ): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[\w$]*/) ?? { from: context.pos, text: "" };
    const isAfterDot = context.matchBefore(/[^\d.\s]\.[\w$]*/) !== null;
    // Elsewhere a list that opens by itself would take the Enter that was meant to end the line.
    const question = (isAfterDot || context.explicit) && (await this.question(editor, context.pos));
    if (!question) return null;
    const { compiler } = this.grading;
    const options = (await compiler.ask("suggestions", question)).map(({ name, kind, isNear }) => ({
      label: name,
      type: KINDS[kind] ?? kind,
      boost: Number(isNear),
      info: async (): Promise<HTMLElement | null> => {
        const help = await compiler.ask("help", { ...question, suggestion: name });
        return help ? helpNode(help) : null;
      },
    }));
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  }

  private async hover(editor: Editor, offset: number): Promise<Tooltip | null> {
    const question = await this.question(editor, offset);
    const help = question && (await this.grading.compiler.ask("help", question));
    return help ? { pos: help.from, end: help.to, create: () => ({ dom: helpNode(help) }) } : null;
  }
}
