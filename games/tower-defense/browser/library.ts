// The games on offer. A file and the draft that was made of it are one game, with one current version.
import { digest } from "bullseye-kit/basics";
import { ownFiles, saveFile } from "bullseye-kit/game-page";
import { rewriteGame } from "../format/rewrite";
import type { Game, Part } from "../given";
import type { Draft } from "./authoring/draft";
import type { DraftStore } from "./authoring/draft-store";
import { titleOf } from "./controls";
import { openBundle } from "./files";
import type { Opened } from "./files";

export interface Listing {
  file?: Opened;
  /** Absent only for a file that is no game at all. */
  draft?: Draft;
}

function fileNameFor(game: Game): string {
  return `${
    titleOf(game)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game"
  }.xml`;
}

function isInWork(fileName: string | undefined): boolean {
  return ownFiles().some(({ name }) => name === fileName);
}

export class Library {
  public constructor(
    private files: Opened[],
    private readonly store: DraftStore,
    private readonly parts: Part[],
  ) {
    for (const file of files) this.followEditsOutside(file);
  }

  /** Each file, and then each draft that has none here. */
  public list(): Listing[] {
    const ofFiles = this.files.map((file) => ({ file, draft: this.draftOf(file) }));
    const others = this.store.list().map((draft) => ({ draft }));
    return [...ofFiles, ...others].filter(
      ({ draft }, index, all) =>
        !draft || all.findIndex((other) => other.draft?.record.id === draft.record.id) === index,
    );
  }

  public draftOf(file: Opened): Draft | undefined {
    const { game, source, isExample } = file;
    if (!game) return undefined;
    const mark = digest(source);
    const fileName = isExample ? undefined : file.fileName;
    return (
      this.keptDraftOf(file) ??
      this.store.begin(mark, { game, source, fileName, texts: [mark], isSaved: true })
    );
  }

  /**
   * Adds a file that the user chose, whose version becomes the current one.
   * @returns whether that put changes aside, which Undo brings back
   */
  public load(file: Opened): boolean {
    // A file that was refused has been answered by this one.
    this.files = [
      file,
      ...this.files.filter(
        (other) => other.isExample || (other.fileName !== file.fileName && !other.isRefused),
      ),
    ];
    const draft = this.keptDraftOf(file) ?? this.savedAs(file);
    if (!draft) return false;
    const { isSaved, texts = [] } = draft.record;
    if (!isSaved || texts.at(-1) !== digest(file.source)) this.adopt(draft, file);
    return !isSaved;
  }

  /** @returns where it went, as a sentence */
  public async save(draft: Draft): Promise<string> {
    const { game, source, fileName = this.freeNameFor(game) } = draft.record;
    const text = rewriteGame(game, this.parts, source);
    const said = await saveFile(fileName, text);
    if (draft.game === game) draft.noteFile(fileName, digest(text));
    if (isInWork(fileName))
      this.files = [
        openBundle({ fileName, xml: text, assets: {} }, this.parts),
        ...this.files.filter((other) => other.isExample || other.fileName !== fileName),
      ];
    return said;
  }

  /** Two games may have one title. */
  private freeNameFor(game: Game): string {
    const plain = fileNameFor(game);
    let name = plain;
    for (let number = 2; isInWork(name); number++) name = plain.replace(/\.xml$/, `-${number}.xml`);
    return name;
  }

  /** An example that was given another title has become a game of its own. */
  private keptDraftOf({ source, game, isExample }: Opened): Draft | undefined {
    const mark = digest(source);
    return this.store
      .list()
      .find(
        (draft) =>
          draft.record.texts?.includes(mark) && !(isExample && draft.game.title !== game?.title),
      );
  }

  /** The draft of an earlier state of this file, unless it has changes of its own. */
  private savedAs({ fileName, game }: Opened): Draft | undefined {
    return this.store
      .list()
      .find(
        ({ record }) =>
          record.isSaved &&
          (record.fileName ?? fileNameFor(record.game)) === fileName &&
          record.game.title === game?.title,
      );
  }

  private followEditsOutside(file: Opened): void {
    if (file.isExample) return;
    const kept = this.keptDraftOf(file);
    if (kept && isInWork(file.fileName)) this.followInWork(kept, file);
    const draft = kept ? undefined : this.savedAs(file);
    if (draft) this.adopt(draft, file);
  }

  /** The file may have been renamed, or put back to an earlier text. */
  private followInWork(draft: Draft, file: Opened): void {
    if (!isInWork(draft.record.fileName)) draft.followRename(file.fileName);
    const { fileName, isSaved, texts = [] } = draft.record;
    const isPutBack = isSaved && texts.at(-1) !== digest(file.source);
    if (fileName === file.fileName && isPutBack) this.adopt(draft, file);
  }

  private adopt(draft: Draft, { game, source, fileName }: Opened): void {
    if (!game) return;
    draft.become({ game, source });
    draft.noteFile(fileName, digest(source));
  }
}
