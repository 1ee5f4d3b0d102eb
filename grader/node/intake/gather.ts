// Gathers the files that matter from a folder or an archive, within the limits.
import fs from "node:fs";
import path from "node:path";
import { fileTrouble, InputError } from "../../base/errors";
import { linkObstacle } from "../../intake/contents";
import { isCode } from "../../course/project/file-kinds";
import type { Contents } from "../../intake/contents";
import {
  isArchiveName,
  isClutter,
  isDocumentName,
  isOtherCodeName,
  isSourceName,
} from "../../intake/names";
import { inMegabytes, LIMITS } from "../../limits";
import { ArchiveError } from "./archive-entry";
import type { ArchiveEntry, ArchiveSource } from "./archive-entry";
import { archiveKind, firstBytes, readArchive } from "./archives";

/** One of several files that together make a hand-in, under the name that the student gave it. */
export interface Part {
  name: string;
  /** A file or a folder on disk. */
  source: string;
}

const SEND_LESS = "Hand in only the assignment's own files.";

function assertShallow(file: string): void {
  const depth = file.split("/").length - 1;
  if (depth > LIMITS.folderDepth)
    throw new InputError(
      `The hand-in has folders more than ${LIMITS.folderDepth} deep. ${SEND_LESS}`,
    );
}

class Collector {
  private readonly contents: Contents = { files: [], others: [], obstacles: [], clutter: 0 };
  private entries = 0;
  private unpackedBytes = 0;
  private sourceBytes = 0;
  private extraBytes = 0;
  private otherCodeBytes = 0;

  public constructor(private readonly isExtra?: (path: string) => boolean) {}

  public finish(): Contents {
    this.contents.files.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
    this.contents.obstacles.sort((a, b) => (a.problem < b.problem ? -1 : 1));
    return this.contents;
  }

  public async addFolder(folder: string, prefix: string): Promise<void> {
    assertShallow(prefix);
    for (const child of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, child.name);
      const name = prefix + child.name.normalize("NFC");
      this.count();
      if (isClutter(name)) this.contents.clutter++;
      else if (child.isDirectory()) await this.addFolder(file, `${name}/`);
      else if (child.isSymbolicLink()) this.skipLink(name);
      else if (child.isFile()) await this.addPart({ name, source: file }, 1);
    }
  }

  public async addPart({ name, source }: Part, nesting: number): Promise<void> {
    const stats = fs.statSync(source);
    if (stats.isDirectory()) return this.addFolder(source, name && `${name}/`);
    if (isArchiveName(name) || (mayBeArchive(name) && archiveKind(firstBytes(source))))
      return this.addInnerArchive(source, name, nesting);
    await this.addEntry(
      {
        path: name,
        size: stats.size,
        isLink: false,
        read: () => Promise.resolve(fs.readFileSync(source)),
      },
      0,
    );
  }

  public async addArchive(
    source: ArchiveSource,
    name: string,
    prefix: string,
    nesting: number,
  ): Promise<void> {
    await readArchive(
      source,
      path.posix.basename(name),
      {
        visit: async (entry) => {
          this.count();
          this.assertUnpacksWithinLimit(entry.size);
          if (isClutter(entry.path)) this.contents.clutter++;
          else await this.addEntry({ ...entry, path: prefix + entry.path }, nesting);
        },
        unpacked: (bytes) => this.assertUnpacksWithinLimit((this.unpackedBytes += bytes)),
      },
      LIMITS.nestedArchiveBytes,
    );
  }

  private async addInnerArchive(
    source: ArchiveSource,
    name: string,
    nesting: number,
  ): Promise<void> {
    const { files, obstacles } = this.contents;
    try {
      if (nesting > LIMITS.archiveNesting)
        throw new ArchiveError(
          `lies inside more than ${LIMITS.archiveNesting} archives.`,
          SEND_LESS,
        );
      await this.addArchive(source, name, `${name}/`, nesting);
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      // Half of a damaged archive must not pass for a hand-in.
      files.splice(0, files.length, ...files.filter((file) => !file.path.startsWith(`${name}/`)));
      obstacles.push(error.obstacleOf(name));
    }
  }

  private async addEntry(entry: ArchiveEntry, nesting: number): Promise<void> {
    const { path: name, size } = entry;
    assertShallow(name);
    if (entry.isLink) return this.skipLink(name);
    if (this.isExtra?.(name)) {
      const fits = this.extraBytes + size <= LIMITS.extraBytes;
      this.extraBytes += fits ? size : 0;
      (this.contents.extras ??= []).push({
        path: name,
        bytes: fits ? await entry.read() : undefined,
        nesting,
      });
    } else if (isSourceName(name) || isDocumentName(name)) {
      const isSmall = size <= LIMITS.sourceBytes;
      this.sourceBytes += isSmall ? size : 0;
      if (this.sourceBytes > LIMITS.allSourceBytes) {
        throw new InputError(
          `The hand-in has more than ${inMegabytes(LIMITS.allSourceBytes)} of source files. ${SEND_LESS}`,
        );
      }
      const bytes = isSmall ? await entry.read() : undefined;
      this.contents.files.push({ path: name, bytes, nesting });
    } else if (isArchiveName(name) && size > LIMITS.nestedArchiveBytes) {
      this.contents.obstacles.push({
        problem: `${name} is an archive of more than ${inMegabytes(LIMITS.nestedArchiveBytes)} inside an archive.`,
        advice: SEND_LESS,
      });
    } else if (isArchiveName(name)) {
      await this.addInnerArchive(await entry.read(), name, nesting + 1);
    } else {
      this.contents.others.push(name);
      if (isOtherCodeName(name)) await this.addOtherCode(entry, nesting);
    }
  }

  private async addOtherCode(entry: ArchiveEntry, nesting: number): Promise<void> {
    // A few large files must not use up the room of the answer. Only a notebook is worth reading at that size.
    const isSmall = entry.size <= LIMITS.sourceBytes || entry.path.endsWith(".ipynb");
    const fits = isSmall && this.otherCodeBytes + entry.size <= LIMITS.otherCodeBytes;
    this.otherCodeBytes += fits ? entry.size : 0;
    const bytes = fits ? await entry.read() : undefined;
    (this.contents.otherCode ??= []).push({ path: entry.path, bytes, nesting });
  }

  private skipLink(name: string): void {
    if (isSourceName(name) || isCode(name)) this.contents.obstacles.push(linkObstacle(name));
  }

  private assertUnpacksWithinLimit(bytes: number): void {
    if (bytes > LIMITS.unpackedBytes)
      throw new InputError(
        `The hand-in unpacks to more than ${inMegabytes(LIMITS.unpackedBytes)}. ${SEND_LESS}`,
      );
  }

  private count(): void {
    if (++this.entries > LIMITS.entries)
      throw new InputError(`The hand-in has more than ${LIMITS.entries} files. ${SEND_LESS}`);
  }
}

/** Office documents and the like are zips too, so only a file whose name says nothing is judged by its bytes. */
function mayBeArchive(name: string): boolean {
  return /(^|\/)[^./]+$|\.(bin|dat|txt|download)$/i.test(name);
}

async function collect(
  name: string,
  gather: (collector: Collector) => Promise<void>,
  isExtra?: (path: string) => boolean,
): Promise<Contents> {
  const collector = new Collector(isExtra);
  try {
    await gather(collector);
  } catch (error) {
    if (error instanceof ArchiveError) throw new InputError(`${name} ${error.message}`);
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    throw new InputError(`Cannot read ${name}: ${fileTrouble(error)}.`);
  }
  return collector.finish();
}

export function contentsOfParts(
  parts: Part[],
  name: string,
  isExtra?: (path: string) => boolean,
): Promise<Contents> {
  const gather = async (collector: Collector): Promise<void> => {
    for (const part of parts) await collector.addPart(part, 1);
  };
  return collect(name, gather, isExtra);
}

/** @param name what to call the location in messages */
export function contentsAt(
  location: string,
  name: string,
  isExtra?: (path: string) => boolean,
): Promise<Contents> {
  return collect(
    name,
    async (collector) => {
      const stats = fs.statSync(location);
      if (stats.isDirectory()) return collector.addFolder(location, "");
      if (!stats.isFile()) throw new InputError(`${name} is neither a folder nor an archive.`);
      if (isCode(location) && !archiveKind(firstBytes(location))) {
        throw new InputError(`${name} is a single source file; give the folder that holds it.`);
      }
      if (/\.(ipynb|java)$/i.test(location))
        return collector.addPart({ name: path.basename(location), source: location }, 0);
      return collector.addArchive(location, path.basename(location), "", 0);
    },
    isExtra,
  );
}
