// The student's files, through JupyterLab: on the desktop they are in work/, and in the browser edition in its storage.
import type { Contents } from "@jupyterlab/services";
import { Buffer } from "buffer";
import pLimit from "p-limit";
import { decodeText, parseNotebook } from "../../../../grader/base";
import { folderOf, MB } from "../../../../grader";
import { VERSIONS_FOLDER } from "../../../workspace/versions";
import type { Version } from "../../../workspace/versions";
import { MemoryFolder } from "../../../../grader/browser";

const MAX_FILE_BYTES = 60 * MB;
const NOT_THE_STUDENTS = /^(node_modules|\.git|\.ipynb_checkpoints)$/;
const NOT_UTF_8 = /[\0\uFFFD]/;

function bytesOf({ format, content }: Contents.IModel): Uint8Array {
  if (format === "base64") return Buffer.from(content as string, "base64");
  return Buffer.from(
    format === "json" ? `${JSON.stringify(content, null, 1)}\n` : (content as string),
  );
}

function modelOf(name: string, bytes: Uint8Array): Partial<Contents.IModel> {
  const text = Buffer.from(bytes).toString();
  if (name.endsWith(".ipynb") && parseNotebook(text))
    return { type: "notebook", format: "json", content: JSON.parse(text) as object };
  return NOT_UTF_8.test(text)
    ? { type: "file", format: "base64", content: Buffer.from(bytes).toString("base64") }
    : { type: "file", format: "text", content: text };
}

function fileAt(contents: Contents.IManager, path: string): Promise<Contents.IModel> {
  return contents.get(path, { content: true, type: "file", format: "base64" });
}

/** A file's text as it is stored, and when it was saved. */
export async function storedAt(contents: Contents.IManager, path: string): Promise<Version> {
  const file = await fileAt(contents, path);
  if (file.type === "directory") throw new Error(`${path} is a folder.`);
  const bytes = bytesOf(file);
  const plain = Buffer.from(bytes).toString();
  const text = NOT_UTF_8.test(plain) ? decodeText(bytes).text : plain;
  return { text, time: Date.parse(file.last_modified) };
}

export class Work {
  private readonly known = new Map<string, { stamp: string; bytes: Uint8Array }>();
  private readonly inTurn = pLimit(1);

  public constructor(public readonly contents: Contents.IManager) {
    contents.fileChanged.connect((_sender, { newValue }) =>
      this.known.delete(newValue?.path ?? ""),
    );
  }

  public async read(path: string): Promise<Uint8Array> {
    return bytesOf(await fileAt(this.contents, path));
  }

  public list(folder: string): Promise<Contents.IModel> {
    return this.contents.get(folder, { content: true });
  }

  /** @param isWanted whether a file's bytes are needed, and not only its name */
  public async snapshot(
    folder: string,
    isWanted: (path: string) => boolean = () => true,
  ): Promise<MemoryFolder> {
    const entryOf = async ({
      path,
      last_modified,
      size = 0,
    }: Contents.IModel): Promise<[string, Uint8Array | undefined]> => {
      if (!isWanted(path) || size > MAX_FILE_BYTES) return [path, undefined];
      const [stamp, known] = [`${last_modified} ${size}`, this.known.get(path)];
      const bytes = known?.stamp === stamp ? known.bytes : await this.read(path);
      this.known.set(path, { stamp, bytes });
      return [path, bytes];
    };
    const files = await this.filesUnder(folder);
    const times = files.map(
      ({ path, last_modified }) => [path, Date.parse(last_modified)] as const,
    );
    return new MemoryFolder(new Map(await Promise.all(files.map(entryOf))), new Map(times));
  }

  /** Lends out a copy of all the work, and then makes the changes that were made to the copy. */
  public change<Value>(edit: (copy: MemoryFolder) => Value | Promise<Value>): Promise<Value> {
    return this.inTurn(async () => {
      const copy = await this.snapshot("");
      const value = await edit(copy);
      for (const change of copy.changes) {
        if ("from" in change) await this.contents.rename(change.from, change.name);
        else await this.write(change.name, change.bytes);
      }
      return value;
    });
  }

  public async write(path: string, bytes: Uint8Array): Promise<void> {
    await this.make(folderOf(path), "directory");
    // JupyterLite takes a new name without an ending for a folder's.
    if (!/[^/]\.[^/]+$/.test(path)) await this.make(path, "file");
    await this.contents.save(path, { ...modelOf(path, bytes), path, name: path.split("/").at(-1) });
  }

  public async rename(from: string, to: string): Promise<void> {
    await this.make(folderOf(to), "directory");
    await this.contents.rename(from, to);
  }

  public exists(path: string): Promise<boolean> {
    return this.contents.get(path, { content: false }).then(
      () => true,
      () => false,
    );
  }

  private async make(path: string, type: "directory" | "file"): Promise<void> {
    if (path === "" || (await this.exists(path))) return;
    await this.make(folderOf(path), "directory");
    await this.contents.rename((await this.contents.newUntitled({ type })).path, path);
  }

  private async filesUnder(folder: string): Promise<Contents.IModel[]> {
    const listing = await this.list(folder).catch(async (error: unknown) => {
      // A folder that is not there is empty. One that cannot be read must not seem so.
      await this.contents.get("", { content: false });
      if (await this.exists(folder)) throw error;
    });
    const entries = listing?.type === "directory" ? (listing.content as Contents.IModel[]) : [];
    const found = entries
      .filter(({ name, path }) => !NOT_THE_STUDENTS.test(name) && path !== VERSIONS_FOLDER)
      .map(async (entry) => (entry.type === "directory" ? this.filesUnder(entry.path) : [entry]));
    return (await Promise.all(found)).flat();
  }
}
