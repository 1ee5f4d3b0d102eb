// Keeps one open file or lesson in step with the stored one, so that no typing is lost and nobody is asked which to keep.
import { Notification } from "@jupyterlab/apputils";
import type { DocumentRegistry } from "@jupyterlab/docregistry";
import type { INotebookModel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";
import pLimit from "p-limit";
import { digest } from "../../../../grader/base";
import { storedAt } from "../work/work";
import { plainText, plainTextIn } from "../../../workspace/typed-text";
import type { Typed } from "../../../workspace/typed-text";
import type { Version } from "../../../workspace/versions";
import { JournalSlot } from "./journal";
import { isServerGone } from "../window/stopped-server";

type Context = DocumentRegistry.Context;
type Model = Contents.IModel;

/** JupyterLab offers no other way to replace these two dialogs. test/full/extension.test.ts fails if they are renamed. */
interface ContextInsides {
  _raiseConflict(stored: Model, mine: Partial<Model>): Promise<Model>;
  _handleError(error: unknown, title: string): Promise<void>;
}

export type KeepVersion = (path: string, version: Version) => Promise<void>;

/** Typing that is this much older than the stored file is in a tab that was left behind, and must not replace it. */
const FORGOTTEN_MS = 30_000;

function tellOfOtherVersion(path: string): void {
  Notification.warning(
    `${path} was also changed in another tab or program. What you see here is saved. The other version is under "Earlier versions" in the Course panel.`,
    { autoClose: false },
  );
}

export class OpenDocument {
  /** Closing it now would break off the save, with an error. */
  public isBeingSaved = false;
  /** Whether the save that is under way replaces what this editor itself loaded or saved. */
  public isSavingOverOwn = false;
  /** The text as it was last loaded or saved here. Absent until it is loaded, and for a file that is no text. */
  private base: string | undefined;
  private sending: string | undefined;
  private typing = { text: "", time: 0 };
  private readonly oneAtATime = pLimit(1);
  private readonly journal = new JournalSlot();

  public constructor(
    public readonly context: Context,
    private readonly contents: Contents.IManager,
    private readonly keepVersion: KeepVersion,
  ) {
    const [save, revert] = [context.save.bind(context), context.revert.bind(context)];
    // An autosave that overlaps another save would take that one for someone else's change.
    context.save = (): Promise<void> => this.inTurn(() => this.save(save));
    context.revert = (): Promise<void> => revert().then(() => this.reverted());
    this.replaceDialogs(context as unknown as ContextInsides);
    context.model.contentChanged.connect(() => this.note());
    context.pathChanged.connect(() => this.note());
    context.disposed.connect(() => this.journal.clear());
    void context.ready.then(() => this.loaded());
  }

  /** Shows what is stored, unless there is typing here that is not. */
  public reload(): Promise<void> {
    return this.inTurn(async () => {
      if (this.base === undefined) return;
      // A file that is gone stays on the screen.
      const stored = await this.storedText().catch(() => this.base);
      if (stored !== this.base && !this.context.isDisposed && this.text() === this.base)
        await this.context.revert();
    });
  }

  private typed(): Typed {
    const { model } = this.context;
    if (!("cells" in model)) return model.toString();
    return [...(model as INotebookModel).cells].map(({ id, type, sharedModel }) => ({
      id,
      type,
      source: sharedModel.getSource(),
    }));
  }

  private text(): string {
    return plainText(this.typed());
  }

  private async storedText(): Promise<string> {
    const { path } = this.context;
    return plainTextIn(path, (await storedAt(this.contents, path)).text);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.oneAtATime(() => (this.context.isDisposed ? undefined : work()));
  }

  private loaded(): void {
    if (this.context.isDisposed || this.context.contentsModel?.format === "base64") return;
    [this.base, this.sending] = [this.text(), undefined];
    this.journal.clear();
  }

  private reverted(): void {
    this.loaded();
    // A lesson counts its own loading as a change, and two tabs would save it back and forth.
    if (!this.context.isDisposed) this.context.model.dirty = false;
  }

  private note(): void {
    if (this.base === undefined || this.context.isDisposed) return;
    const typed = this.typed();
    const text = plainText(typed);
    // A cell's new output is no typing.
    if (text !== this.typing.text) this.typing = { text, time: Date.now() };
    if (text === this.base && !this.isBeingSaved) return this.journal.clear();
    const sending = this.sending === undefined ? undefined : digest(this.sending);
    this.journal.write({ path: this.context.path, typed, time: this.typing.time, sending });
  }

  private async save(saveOnce: () => Promise<void>): Promise<void> {
    const { model } = this.context;
    const whole = model.toString();
    if (this.base !== undefined) this.sending = this.text();
    this.isBeingSaved = this.isSavingOverOwn = true;
    try {
      await saveOnce();
      if (this.sending === undefined || this.context.isDisposed) return;
      this.base = this.sending;
      // Some versions of JupyterLab count what was typed during a save as saved.
      if (model.toString() !== whole) model.dirty = true;
    } finally {
      this.isBeingSaved = this.isSavingOverOwn = false;
      this.sending = undefined;
      if (!this.context.isDisposed && this.text() === this.base) this.journal.clear();
    }
  }

  /** Another tab or program has written the file since it was loaded here. */
  private async settle(stored: Model, mine: Partial<Model>): Promise<Model> {
    const { path, model } = this.context;
    const theirs = await this.storedText();
    const hasTheirTyping = theirs !== this.base && theirs !== this.sending;
    const hasMyTyping = this.text() !== this.base;
    const isForgotten = Date.parse(stored.last_modified) - this.typing.time > FORGOTTEN_MS;
    if (hasTheirTyping && (!hasMyTyping || isForgotten)) {
      if (hasMyTyping)
        await this.keepVersion(path, { time: this.typing.time, text: model.toString() });
      await this.context.revert();
      if (hasMyTyping) tellOfOtherVersion(path);
      return stored;
    }
    this.isSavingOverOwn = !hasTheirTyping;
    const saved = await this.contents.save(path, mine);
    if (hasTheirTyping) tellOfOtherVersion(path);
    // The answer to a save has no hash, and the next save compares one.
    return { ...saved, ...(await this.contents.get(path, { content: false, hash: true })) };
  }

  private replaceDialogs(insides: ContextInsides): void {
    const showError = insides._handleError?.bind(insides);
    insides._raiseConflict = (stored, mine): Promise<Model> => this.settle(stored, mine);
    insides._handleError = async (error, title): Promise<void> => {
      if (!isServerGone(error)) await showError(error, title);
    };
  }
}
