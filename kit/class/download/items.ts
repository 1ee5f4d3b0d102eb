// Lists the files of a class's download, whether it is a folder or an archive.
import fs from "node:fs";
import path from "node:path";
import { fileTrouble, InputError } from "../../../grader/base";
import {
  inMegabytes,
  isClutter,
  isCode,
  isSourceName,
  LIMITS,
  linkObstacle,
} from "../../../grader";
import type { Obstacle } from "../../../grader";
import { ArchiveError, forUser, readArchive, realPath } from "../../../grader/node";

export interface Item {
  /** Within the download, with forward slashes. */
  path: string;
  isFolder?: boolean;
  /** Where its bytes are. A folder on disk stands for all that is in it. */
  file?: string;
  /** Why its bytes cannot be had. */
  obstacle?: Obstacle;
}

export const MAX_DOWNLOAD_BYTES = 50 * 1024 ** 3;

function unreadableName(download: string, name: string): string {
  return `${forUser(download)} holds a name that is not UTF-8 (${name}), so students could be mixed up. Give the zip as it was downloaded.`;
}

/** Entries are written under numbers, so that no name in the archive chooses a place on the disk. */
async function unpack(archive: string, scratch: string, notices: string[]): Promise<Item[]> {
  const items: Item[] = [];
  let bytes = 0;
  await readArchive(
    archive,
    path.basename(archive),
    {
      async visit({ path: name, size, isLink, read }): Promise<void> {
        // Two such names can come out the same, and so make one student of two.
        if (name.split("/")[0].includes("\uFFFD"))
          throw new InputError(unreadableName(archive, name));
        const item: Item = { path: name };
        const file = path.join(scratch, String(items.length));
        // Of clutter, only the news that its owner handed something in is kept.
        if (isClutter(name)) {
          const owner = name.split("/").slice(0, name.split("/").findIndex(isClutter)).join("/");
          if (owner !== "" && items.at(-1)?.path !== owner)
            items.push({ path: owner, isFolder: true });
          return;
        }
        items.push(item);
        try {
          if (isLink) throw new ArchiveError("is a link, and links are not followed.");
          if (size > LIMITS.nestedArchiveBytes)
            throw new ArchiveError(`is larger than ${inMegabytes(LIMITS.nestedArchiveBytes)}.`);
          fs.writeFileSync(file, await read());
          item.file = file;
        } catch (error) {
          if (!(error instanceof ArchiveError)) throw error;
          item.obstacle = error.obstacleOf(path.posix.basename(name));
        }
      },
      folder: (name) =>
        void (name && !isClutter(name) && items.push({ path: name, isFolder: true })),
      guessed: (encoding) =>
        void notices.push(
          `The names in ${forUser(archive)} are not UTF-8, and were read as ${encoding}, which is a guess. If any is wrong, unpack it and give the folder.`,
        ),
      unpacked(count): void {
        if ((bytes += count) > MAX_DOWNLOAD_BYTES)
          throw new InputError(`${forUser(archive)} unpacks to more than 50 GB.`);
      },
    },
    LIMITS.nestedArchiveBytes,
  );
  return items;
}

export function childrenOf(folder: string, skipped: string): Item[] {
  const isStudents = ({ name }: fs.Dirent): boolean =>
    !isClutter(name) && realPath(path.join(folder, name)) !== realPath(skipped);
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(isStudents)
    .map((child) => {
      if (child.name.includes("\uFFFD") && !fs.existsSync(path.join(folder, child.name)))
        throw new InputError(unreadableName(folder, child.name));
      const item = { path: child.name.normalize("NFC"), isFolder: child.isDirectory() };
      return child.isDirectory() || child.isFile()
        ? { ...item, file: path.join(folder, child.name) }
        : { ...item, obstacle: linkObstacle(child.name) };
    });
}

export function topName({ path: name }: Item): string {
  return name.split("/")[0];
}

/** Whether these are the files of one course or project, which a student cloned or packed. */
export function isOneProject(items: Item[]): boolean {
  const names = new Set(items.map(topName));
  const isHandIn = ({ path: name, file, isFolder }: Item): boolean =>
    /^[^/]+(\/(course|package)\.json|\.(zip|tgz))$/.test(name) ||
    Boolean(isFolder && file && fs.existsSync(path.join(file, ".git")));
  if (names.has("course.json") && names.has("starter")) return true;
  // An instructor may keep a package.json of their own beside the class's hand-ins.
  return (names.has("package.json") || names.has("src")) && !items.some(isHandIn);
}

/** What lies inside the download's one folder, if that is all there is at its top. */
function insideOnlyFolder(items: Item[], skipped: string): Item[] | undefined {
  const named = items.filter(({ path: name }) => name !== "index.html");
  if (new Set(named.map(topName)).size !== 1) return undefined;
  const [{ file, isFolder }] = named;
  if (isFolder && file) return childrenOf(file, skipped);
  return named
    .filter((item) => item.path.includes("/"))
    .map((item) => ({ ...item, path: item.path.slice(item.path.indexOf("/") + 1) }));
}

/**
 * @param scratch an empty folder to unpack an archive into
 * @param skipped the folder of results, which may lie inside the download
 * @param isHandIn whether a name at the top is one student's, and so is no mere wrapping
 * @param notices gets what the instructor should know
 */
export async function itemsAt(
  location: string,
  scratch: string,
  skipped: string,
  isHandIn: (name: string) => boolean,
  notices: string[],
): Promise<Item[]> {
  try {
    let items = fs.statSync(location).isDirectory()
      ? childrenOf(location, skipped)
      : await unpack(location, scratch, notices);
    for (;;) {
      const inner = items.some((item) => isHandIn(topName(item)))
        ? undefined
        : insideOnlyFolder(items, skipped);
      const names = [...new Set(inner?.map(topName))];
      // One student's folder holds mostly sources; a class's holds mostly folders and archives.
      const sources = names.filter((name) => isSourceName(name) || isCode(name)).length;
      const isMostlyFolders = names.length - sources > Math.max(1, sources);
      if (!inner || !(names.some(isHandIn) || (isMostlyFolders && !isOneProject(inner))))
        return items.sort((a, b) => a.path.localeCompare(b.path, "en"));
      items = inner;
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      error instanceof ArchiveError
        ? `${forUser(location)} ${error.message}`
        : `Cannot read ${forUser(location)}: ${fileTrouble(error)}.`,
    );
  }
}
