// Reads archives in memory, entry by entry. Nothing is unpacked to disk, and links are never followed.
import fs from "node:fs";
import { Readable } from "node:stream";
import { buffer as toBuffer } from "node:stream/consumers";
import zlib from "node:zlib";
import type { ReadEntry } from "tar";
import { isUtf8 } from "node:buffer";
import { InputError } from "../../kit/base/errors";
import { tidyPath } from "./names";

/** An archive's file on disk, or its bytes. */
export type ArchiveSource = string | Buffer;

export interface ArchiveEntry {
  path: string;
  size: number;
  isLink: boolean;
  /** Valid only until the visitor's promise settles. */
  read(): Promise<Buffer>;
}

export interface ArchiveVisitor {
  visit(entry: ArchiveEntry): Promise<void>;
  folder?(path: string): void;
  /** Told of bytes as they come out of a compressed stream. It may throw. */
  unpacked(bytes: number): void;
}

/** The reason, for a sentence that starts with the archive's name. */
export class ArchiveError extends Error {}

const REPACK = "Pack the files again as a .zip or .tgz and resend them.";
const SNIFF_BYTES = 512;
const SIGNATURES: Record<string, string> = {
  "504b0304": "zip", "504b0506": "zip", "504b0708": "zip", "1f8b": "gzip",
  "526172211a07": "RAR", "377abcaf271c": "7-Zip", "fd377a585a00": "xz", "425a68": "bzip2", "28b52ffd": "Zstandard",
};

/** What kind of archive these first bytes belong to, if any. Names cannot be trusted. */
export function archiveKind(start: Buffer): string | undefined {
  if (start.toString("latin1", 257, 262) === "ustar") return "tar";
  const hex = start.toString("hex", 0, 8);
  return Object.entries(SIGNATURES).find(([signature]) => hex.startsWith(signature))?.[1];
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

function damaged(cause?: unknown): ArchiveError {
  return new ArchiveError(`is damaged or cut off, perhaps by an unfinished upload. ${REPACK}`, { cause });
}

async function readZip(source: ArchiveSource, visitor: ArchiveVisitor): Promise<void> {
  const yauzl = await import("yauzl");
  // Names are decoded here: yauzl would refuse a whole archive over one odd name.
  const options = { lazyEntries: true, decodeStrings: false, autoClose: false };
  const zip = await (typeof source === "string" ? yauzl.openPromise(source, options) : yauzl.fromBufferPromise(source, options))
    .catch((error: unknown) => Promise.reject(damaged(error)));
  const read = async (entry: import("yauzl").Entry): Promise<Buffer> => {
    if (entry.isEncrypted()) throw new ArchiveError("is protected by a password. Pack the files again without one and resend them.");
    if (![0, 8].includes(entry.compressionMethod)) throw new ArchiveError(`uses an unusual kind of zip compression. ${REPACK}`);
    visitor.unpacked(entry.uncompressedSize);
    const bytes = await zip.openReadStreamPromise(entry).then(toBuffer).catch((error: unknown) => Promise.reject(damaged(error)));
    if (zlib.crc32(bytes) !== entry.crc32) throw damaged();
    return bytes;
  };
  const entries = zip.eachEntry();
  try {
    for (;;) {
      const next = await entries.next().catch((error: unknown) => Promise.reject(damaged(error)));
      if (next.done) return;
      const entry = next.value;
      // macOS writes UTF-8 names without saying so.
      const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? 0x800 : 0);
      const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
      const isLink = (entry.externalFileAttributes >>> 28) === 0xa;
      if (name.endsWith("/")) visitor.folder?.(tidyPath(name));
      else await visitor.visit({ path: tidyPath(name), size: entry.uncompressedSize, isLink, read: () => read(entry) });
    }
  } finally {
    zip.close();
  }
}

/** The bytes of a source, with any layers of gzip taken off. */
async function* inflated(source: ArchiveSource, visitor: ArchiveVisitor): AsyncGenerator<Buffer> {
  const raw: Readable = typeof source === "string" ? fs.createReadStream(source) : Readable.from([source]);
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

async function readTar(start: Buffer, rest: AsyncIterable<Buffer>, visitor: ArchiveVisitor): Promise<void> {
  const { Parser } = await import("tar");
  const visits: Promise<void>[] = [];
  let failure: Error | undefined;
  let isComplete = false;
  const onReadEntry = (entry: ReadEntry): void => {
    const isLink = entry.type === "SymbolicLink" || entry.type === "Link";
    let content: Promise<Buffer> | undefined;
    if (isLink || ["File", "OldFile", "ContiguousFile"].includes(entry.type)) {
      const visit = visitor.visit({ path: tidyPath(entry.path), size: entry.size, isLink, read: () => (content ??= entry.concat()) });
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
async function readStream(source: ArchiveSource, name: string, visitor: ArchiveVisitor, maxBytes: number): Promise<void> {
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
  await visitor.visit({ path, size, isLink: false, read: () => Promise.resolve(Buffer.concat(parts)) });
}

/**
 * Visits every file of an archive. A visitor that wants an entry's bytes must call `read` before its first `await`.
 * @param maxBytes the most that is kept of a compressed single file
 */
export async function readArchive(source: ArchiveSource, name: string, visitor: ArchiveVisitor, maxBytes: number): Promise<void> {
  const start = firstBytes(source);
  const kind = archiveKind(start);
  if (kind === "zip") return readZip(source, visitor);
  if (kind === "tar" || kind === "gzip") return readStream(source, name, visitor, maxBytes);
  if (kind) throw new ArchiveError(`is a ${kind} archive, which cannot be opened here. ${REPACK}`);
  if (start.every((byte) => byte === 0)) throw new ArchiveError(`is empty. ${REPACK}`);
  throw new ArchiveError(`is not a .zip, .tgz or .tar archive, or is cut off. ${REPACK}`);
}
