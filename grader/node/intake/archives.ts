// Reads archives in memory, entry by entry. Nothing is unpacked to disk, and links are never followed.
import fs from "node:fs";
import { Readable } from "node:stream";
import zlib from "node:zlib";
import { filetypename, register } from "magic-bytes.js";
import type { ReadEntry } from "tar";
import { InputError } from "../../base/errors";
import { sum } from "../../base/lists";
import { tidyPath } from "../../intake/names";
import { ArchiveError, damaged } from "./archive-entry";
import type { ArchiveSource, ArchiveVisitor } from "./archive-entry";

const SNIFF_BYTES = 512;

/** The kinds of archive, by the library's name for each. */
const KINDS: Record<string, string> = {
  "zip": "zip",
  "gz": "gzip",
  "rar": "RAR",
  "7z": "7-Zip",
  "xz": "xz",
  "bz2": "bzip2",
  "zst": "Zstandard",
};

register("zst", ["0x28", "0xb5", "0x2f", "0xfd"]);

/** A tar begins with a file's name, which may look like any signature. Its header holds the sum of its own bytes. */
function isTar(start: Buffer): boolean {
  if (start.toString("latin1", 257, 262) === "ustar") return true;
  if (start.length < SNIFF_BYTES) return false;
  const [from, to] = [148, 156];
  const header = Buffer.from(start.subarray(0, SNIFF_BYTES)).fill(" ", from, to);
  return parseInt(start.toString("latin1", from, to), 8) === sum([...header]);
}

/** What kind of archive these first bytes belong to, if any. Names cannot be trusted. */
export function archiveKind(start: Buffer): string | undefined {
  if (isTar(start)) return "tar";
  return filetypename(start)
    .map((name) => KINDS[name])
    .find(Boolean);
}

export function firstBytes(source: ArchiveSource): Buffer {
  if (typeof source !== "string") return source.subarray(0, SNIFF_BYTES);
  const start = Buffer.alloc(SNIFF_BYTES);
  const descriptor = fs.openSync(source, "r");
  try {
    return start.subarray(0, fs.readSync(descriptor, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The bytes of a source, with any layers of gzip taken off. */
async function* inflated(source: ArchiveSource, visitor: ArchiveVisitor): AsyncGenerator<Buffer> {
  const raw: Readable =
    typeof source === "string" ? fs.createReadStream(source) : Readable.from([source]);
  const isCompressed = archiveKind(firstBytes(source)) === "gzip";
  const stream = isCompressed ? raw.pipe(zlib.createGunzip({ chunkSize: 1 << 17 })) : raw;
  if (isCompressed) raw.once("error", (error: Error) => stream.destroy(error));
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      visitor.unpacked(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged(error);
  } finally {
    raw.destroy();
  }
}

async function readTar(
  start: Buffer,
  rest: AsyncIterable<Buffer>,
  visitor: ArchiveVisitor,
): Promise<void> {
  const { Parser } = await import("tar");
  const visits: Promise<void>[] = [];
  let failure: Error | undefined;
  let isComplete = false;
  const onReadEntry = (entry: ReadEntry): void => {
    const isLink = entry.type === "SymbolicLink" || entry.type === "Link";
    let content: Promise<Buffer> | undefined;
    if (isLink || ["File", "OldFile", "ContiguousFile"].includes(entry.type)) {
      const visit = visitor.visit({
        path: tidyPath(entry.path),
        size: entry.size,
        isLink,
        read: () => (content ??= entry.concat()),
      });
      visits.push(visit.catch((error: Error) => void (failure ??= error)));
    }
    if (entry.type === "Directory") visitor.folder?.(tidyPath(entry.path));
    if (!content) entry.resume();
  };
  const parser = new Parser({ strict: true, onReadEntry });
  parser.on("error", (error: unknown) => void (failure ??= damaged(error)));
  parser.on("eof", () => void (isComplete = true));
  parser.write(start);
  for await (const chunk of rest) {
    if (failure) break;
    if (!isComplete) parser.write(chunk);
  }
  if (!failure && !isComplete) failure = damaged();
  if (!failure) await Promise.all(visits);
  if (failure) throw failure;
}

/** A gzip file holds a tar, or else one other file, such as a zip that was compressed again. */
async function readStream(
  source: ArchiveSource,
  name: string,
  visitor: ArchiveVisitor,
  maxBytes: number,
): Promise<void> {
  const chunks = inflated(source, visitor);
  let start = Buffer.alloc(0);
  while (start.length < SNIFF_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  if (archiveKind(start) === "tar") return readTar(start, chunks, visitor);
  const parts: Buffer[] = [start];
  let size = start.length;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size <= maxBytes) parts.push(chunk);
  }
  // An empty tar is nothing but zeros.
  if (start.every((byte) => byte === 0)) return;
  const path = archiveKind(start) ? "contents.zip" : name.replace(/\.gz$/i, "");
  await visitor.visit({
    path,
    size,
    isLink: false,
    read: () => Promise.resolve(Buffer.concat(parts)),
  });
}

/**
 * Visits every file of an archive. A visitor that wants an entry's bytes must call `read` before its first `await`.
 * @param maxBytes the most that is kept of a compressed single file
 */
export async function readArchive(
  source: ArchiveSource,
  name: string,
  visitor: ArchiveVisitor,
  maxBytes: number,
): Promise<void> {
  const start = firstBytes(source);
  const kind = archiveKind(start);
  if (kind === "zip") return (await import("./zip")).readZip(source, visitor);
  if (kind === "tar" || kind === "gzip") return readStream(source, name, visitor, maxBytes);
  if (kind) throw new ArchiveError(`is a ${kind} archive, which cannot be opened here.`);
  if (start.every((byte) => byte === 0)) throw new ArchiveError("is empty.");
  throw new ArchiveError("is not a .zip, .tgz or .tar archive, or is cut off.");
}
