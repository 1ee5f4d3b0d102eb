// The games on offer. A file and the draft that was made of it are one game, with one current version.
import { digest } from "bullseye-kit/basics";
import { openedFile, ownFiles, saveFile, saveOpenedFile } from "bullseye-kit/game-page";
import { rewriteGame } from "../format/rewrite";
import { fittedTo } from "../format/xml";
import type { Game, Part } from "../given";
import { artFor, withArtNamed } from "./art-files";
import type { Art } from "./art-files";
import type { Draft, FileFacts, StoredDraft } from "./authoring/draft";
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

function factsOf({ fileName, place, form, art, isExample }: Opened): FileFacts {
  return isExample ? {} : { fileName, form, art, ...(place && { place }) };
}

/** A copy of a file has the same text, but is another game. A file that was renamed is the same one. */
function mayBeDraftOf({ fileName, place, isExample }: Opened, record: StoredDraft): boolean {
  if (place) return record.place ? record.place === place : record.fileName === fileName;
  if (isExample) return !record.place;
  return record.fileName === fileName || !(record.place || isInWork(record.fileName));
}

export class Library {
  /** The texts of the files that are here again after a reload. */
  private readonly lasting: Set<string>;

  public constructor(
    private files: Opened[],
    private readonly store: DraftStore,
    private readonly parts: Part[],
  ) {
    this.lasting = new Set(files.map(({ source }) => source));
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
    const { game, source, isExample, place, fileName } = file;
    if (!game) return undefined;
    const mark = digest(source);
    const stem = isExample ? mark : `${mark} ${place ?? fileName}`;
    return (
      this.keptDraftOf(file) ??
      this.store.begin(stem, { game, source, ...factsOf(file), texts: [mark], isSaved: true })
    );
  }

  /**
   * Adds a file that the user chose, whose version becomes the current one.
   * @returns it as it is listed, and whether that put changes aside, which Undo brings back
   */
  public load(picked: Opened): { file: Opened; hadChanges: boolean } {
    // A picker tells nothing of folders, but with the same name and text it is the file that `play` was given.
    const isPicked = ({ fileName, source }: Opened): boolean =>
      fileName === picked.fileName && source === picked.source;
    const file = { ...picked, place: this.files.find(isPicked)?.place };
    // A file that was refused has been answered by this one.
    const stays = (other: Opened): boolean =>
      other.place ? !file.place : other.fileName !== file.fileName && !other.isRefused;
    this.files = [file, ...this.files.filter((other) => other.isExample || stays(other))];
    const draft = this.keptDraftOf(file) ?? this.savedAs(file);
    if (!draft) return { file, hadChanges: false };
    const { isSaved, texts = [], art = {} } = draft.record;
    const isLatest = texts.at(-1) === digest(file.source);
    // Whoever loads it again with more art has come for the art.
    const bringsArt = Object.entries(file.art ?? {}).some(([name, url]) => art[name] !== url);
    const isAdopted = !isLatest || !(isSaved || bringsArt);
    draft.learn(factsOf(file));
    if (isAdopted) this.adopt(draft, file);
    return { file, hadChanges: isAdopted && !isSaved };
  }

  /** A file that was picked is gone after a reload, so its game in play needs the draft stored. */
  public keepWithinReach(draft: Draft): void {
    if (!this.lasting.has(draft.record.source ?? "")) draft.keepAsItIs();
  }

  /** Gives images and sounds to each game that names them. @returns whether any did */
  public supply(files: Art, drafts = this.list().flatMap(({ draft }) => draft ?? [])): boolean {
    const takers = drafts.filter(({ game }) => Object.keys(artFor(game, files)).length > 0);
    for (const draft of takers) draft.learn({ art: artFor(draft.game, files) });
    return takers.length > 0;
  }

  /** @returns where it went, as a sentence */
  public async save(draft: Draft): Promise<string> {
    const { game, source, form, place, texts, fileName = this.freeNameFor(game) } = draft.record;
    const opened = place && place === openedFile()?.id ? openedFile() : undefined;
    // A file that is downloaded or handed in leaves its folder, and must take its art along.
    const staysWithArt = opened && !opened.isInWork;
    const saved = staysWithArt ? withArtNamed(game, draft.record.art) : draft.gameWithArt;
    const text = fittedTo(form, rewriteGame(saved, this.parts, source));
    const said = opened
      ? await saveOpenedFile({ text, form, expected: texts?.at(-1) })
      : await saveFile(fileName, text, form);
    // The author may have typed on meanwhile.
    draft.noteFile(fileName, digest(text), draft.game === game);
    if (opened || isInWork(fileName)) {
      const file = openBundle(
        { fileName, xml: text, form, assets: draft.record.art ?? {} },
        this.parts,
      );
      const isReplaced = (other: Opened): boolean =>
        opened ? other.place === place : !other.isExample && other.fileName === fileName;
      this.files = [{ ...file, place }, ...this.files.filter((other) => !isReplaced(other))];
    }
    return said;
  }

  /** Two games may have one title. */
  private freeNameFor(game: Game): string {
    const plain = fileNameFor(game);
    let name = plain;
    for (let number = 2; isInWork(name); number++) name = plain.replace(/\.xml$/, `-${number}.xml`);
    return name;
  }

  /** Those with the file's own name come first. */
  private draftsFor(file: Opened): Draft[] {
    const isNamed = ({ record }: Draft): number => Number(record.fileName === file.fileName);
    return this.store
      .list()
      .filter(({ record }) => mayBeDraftOf(file, record))
      .sort((first, second) => isNamed(second) - isNamed(first));
  }

  /** An example that was given another title has become a game of its own. */
  private keptDraftOf(file: Opened): Draft | undefined {
    const mark = digest(file.source);
    return this.draftsFor(file).find(
      ({ record, game }) =>
        record.texts?.includes(mark) && !(file.isExample && game.title !== file.game?.title),
    );
  }

  /** The draft of an earlier state of this file, unless it has changes of its own. */
  private savedAs(file: Opened): Draft | undefined {
    const isOfFile = ({ place, fileName, game }: StoredDraft): boolean =>
      place
        ? place === file.place
        : (fileName ?? fileNameFor(game)) === file.fileName && game.title === file.game?.title;
    return this.draftsFor(file).find(({ record }) => record.isSaved && isOfFile(record));
  }

  /** The file may have been edited, renamed, given its art, or put back to an earlier text. */
  private followEditsOutside(file: Opened): void {
    const draft = file.isExample ? undefined : (this.keptDraftOf(file) ?? this.savedAs(file));
    if (!draft) return;
    const { isSaved, texts = [] } = draft.record;
    draft.learn(factsOf(file));
    if (isSaved && texts.at(-1) !== digest(file.source)) this.adopt(draft, file);
  }

  private adopt(draft: Draft, { game, source, fileName }: Opened): void {
    if (!game) return;
    draft.become({ game, source });
    draft.noteFile(fileName, digest(source));
  }
}
