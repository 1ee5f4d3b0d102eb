// Reads a project from a folder or an archive. Nothing in it is run.
import fs from "node:fs";
import path from "node:path";
import { fileTrouble, InputError } from "../../../grader/base";
import { inMegabytes, MB } from "../../../grader";
import { ArchiveError, forUser, readArchive, readBytes } from "../../../grader/node";
import { filesBelow } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";

const [MOST_FILES, MOST_BYTES] = [20_000, 200 * MB];
const NO_PART = /(^|\/)(node_modules|\.git|__MACOSX|\.ipynb_checkpoints|\.DS_Store)(\/|$)/;

export interface ReadProject {
  files: FileMap;
  /** Links, which may lead anywhere on the instructor's computer. */
  links: string[];
}

class ProjectReader {
  public readonly project: ReadProject = { files: new Map(), links: [] };
  private count = 0;
  private bytes = 0;

  public constructor(private readonly location: string) {}

  public addFolder(below: string): void {
    for (const entry of fs.readdirSync(path.join(this.location, below), { withFileTypes: true })) {
      const name = path.posix.join(below, entry.name);
      const file = path.join(this.location, name);
      if (NO_PART.test(name)) continue;
      if (entry.isDirectory()) this.addFolder(name);
      else if (!entry.isFile()) this.project.links.push(name);
      else {
        this.admit(fs.statSync(file).size);
        this.project.files.set(name.normalize("NFC"), readBytes(file));
      }
    }
  }

  public addArchive(): Promise<void> {
    const { files, links } = this.project;
    const visitor: Parameters<typeof readArchive>[2] = {
      visit: async ({ path: name, size, isLink, read }) => {
        if (NO_PART.test(name)) return;
        this.admit(size);
        if (isLink) links.push(name);
        else files.set(name, await read());
      },
      unpacked: () => undefined,
    };
    return readArchive(this.location, path.basename(this.location), visitor, MOST_BYTES);
  }

  private admit(size: number): void {
    if (++this.count <= MOST_FILES && (this.bytes += size) <= MOST_BYTES) return;
    throw new InputError(
      `${forUser(this.location)} has more than ${MOST_FILES} files or ${inMegabytes(MOST_BYTES)}, not counting node_modules. Give the project's own folder.`,
    );
  }
}

/** An archive mostly has one folder around everything. */
function unwrapped(files: FileMap): FileMap {
  const [top] = [...files.keys()].map((name) => name.split("/")[0]);
  const inside = filesBelow(files, top);
  return files.size > 0 && inside.size === files.size && top !== "src" ? inside : files;
}

/** @param location a folder, an archive, or one file of code */
export async function readProject(location: string): Promise<ReadProject> {
  const reader = new ProjectReader(location);
  try {
    if (fs.statSync(location).isDirectory()) reader.addFolder("");
    else if (/\.[cm]?[jt]s$/.test(location))
      reader.project.files.set(path.basename(location), readBytes(location));
    else {
      await reader.addArchive();
      reader.project.files = unwrapped(reader.project.files);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const why =
      error instanceof ArchiveError
        ? "it is no folder, and no whole .zip or .tgz"
        : fileTrouble(error);
    throw new InputError(`Cannot read ${forUser(location)}: ${why}.`);
  }
  return reader.project;
}
