// Keeps what a save, an upload or a deletion replaces.
import type { Contents } from "@jupyterlab/services";
import pLimit from "p-limit";
import { sum, textIn } from "../../../../grader/base";
import { isOrdinarySave } from "./documents";
import { storedAt } from "../work/work";
import type { Work } from "../work/work";
import { plainTextIn } from "../../../workspace/typed-text";
import {
  hasVersions,
  historyFileOf,
  historyIn,
  historyText,
  isWorthKeeping,
  VERSION_LIMITS,
  VERSIONS_FOLDER,
  withVersion,
} from "../../../workspace/versions";
import type { History, Version } from "../../../workspace/versions";

function textOf({ format, content }: Partial<Contents.IModel>): string {
  return format === "json" ? JSON.stringify(content) : String(content ?? "");
}

export class VersionStore {
  /** When this tab last kept a version of each file. */
  private readonly keptAt = new Map<string, number>();
  private readonly inTurn = pLimit(1);

  public constructor(private readonly work: Work) {
    const { contents } = work;
    const [save, remove] = [contents.save.bind(contents), contents.delete.bind(contents)];
    // The work itself matters more than its past, so it is saved whatever happens here.
    contents.save = async (path, model = {}): ReturnType<typeof save> => {
      const isFirstPart = (model.chunk ?? 1) === 1;
      if (isFirstPart) await this.keep(path, textOf(model)).catch(console.error);
      return save(path, model);
    };
    contents.delete = async (path): Promise<void> => {
      await this.keepAllAt(path).catch(console.error);
      return remove(path);
    };
  }

  public async all(): Promise<History[]> {
    const copy = await this.work.snapshot(VERSIONS_FOLDER);
    return [...copy.files.keys()]
      .flatMap((file) => historyIn(textIn(copy, file)) ?? [])
      .filter(({ versions }) => versions.length > 0);
  }

  public add(path: string, version: Version): Promise<void> {
    return this.inTurn(async () => {
      const file = historyFileOf(path);
      const stored = (await this.work.exists(file)) && (await storedAt(this.work.contents, file));
      const history = (stored && historyIn(stored.text)) || { path, versions: [] };
      await this.work.write(
        file,
        new TextEncoder().encode(historyText(withVersion(history, version))),
      );
      await this.makeRoom();
    });
  }

  private async keep(path: string, replacement: string): Promise<void> {
    if (!hasVersions(path)) return;
    // A new file replaces nothing.
    const old = await storedAt(this.work.contents, path).catch(() => undefined);
    if (!old || /[\0\uFFFD]/.test(old.text)) return;
    const [before, after] = [old.text, replacement].map((text) => plainTextIn(path, text));
    if (before === after) return;
    const sinceLast = Date.now() - (this.keptAt.get(path) ?? 0);
    if (isOrdinarySave(path) && !isWorthKeeping(before, after, sinceLast)) return;
    this.keptAt.set(path, Date.now());
    await this.add(path, old);
  }

  /** @param path of a file or a folder */
  private async keepAllAt(path: string): Promise<void> {
    const inside = await this.work.snapshot(path, () => false);
    for (const file of [path, ...inside.files.keys()]) await this.keep(file, "");
  }

  /** The files that were changed longest ago lose their versions first. */
  private async makeRoom(): Promise<void> {
    const files = [...((await this.work.list(VERSIONS_FOLDER)).content as Contents.IModel[])];
    files.sort((one, other) => Date.parse(one.last_modified) - Date.parse(other.last_modified));
    let bytes = sum(files.map(({ size = 0 }) => size));
    for (const { path, size = 0 } of files) {
      if (bytes <= VERSION_LIMITS.bytesForAll) return;
      // To delete it would only move it to the desktop's bin.
      if (size > 0) await this.work.write(path, new Uint8Array());
      bytes -= size;
    }
  }
}
