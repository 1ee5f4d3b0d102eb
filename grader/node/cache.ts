// Keeps what is slow to make from one run to the next. Any of its files is safe to delete, and ends with a checksum.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import type { Cache } from "../host";
import { draftOf, writeWhole } from "./files";
import { cacheFolder, inPackage, packageRoot } from "./paths";

const CHECKSUM_BYTES = 4;
const PIECE_BYTES = 256 * 1024;
const MONTH_MS = 30 * 24 * 60 * 60 * 1000;

const ALL_KITS = path.join(cacheFolder, "made");

function fileOf(name: string): string {
  return path.join(ALL_KITS, createHash("sha1").update(packageRoot).digest("hex"), name);
}

/** It covers the kit too, as each build and each install writes QuickJS anew. So a stale file fails as a damaged one does. */
function checksumOf(pieces: Iterable<Uint8Array>): Buffer {
  let sum = crc32(String(fs.statSync(inPackage("dist", "quickjs.wasm")).ctimeMs));
  for (const piece of pieces) sum = crc32(piece, sum);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(sum);
  return checksum;
}

/** Each piece takes the place of the one before, so a large file takes no memory. */
function* piecesOf(file: string, start: number, end: number): Generator<Buffer> {
  const [opened, piece] = [fs.openSync(file, "r"), Buffer.alloc(PIECE_BYTES)];
  try {
    for (let at = start; at < end; at += PIECE_BYTES)
      yield piece.subarray(0, fs.readSync(opened, piece, 0, Math.min(PIECE_BYTES, end - at), at));
  } finally {
    fs.closeSync(opened);
  }
}

/** For a file that another program reads. @returns its path, if it is there and sound */
export function cachedFile(name: string): string | undefined {
  try {
    const file = fileOf(name);
    const end = fs.statSync(file).size - CHECKSUM_BYTES;
    const [checksum] = piecesOf(file, end, end + CHECKSUM_BYTES);
    return checksumOf(piecesOf(file, 0, end)).equals(checksum) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Courses that are long gone would otherwise fill the user's cache. */
function forgetOtherKits(): void {
  for (const kit of fs.readdirSync(ALL_KITS).map((name) => path.join(ALL_KITS, name)))
    if (Date.now() - fs.statSync(kit).mtimeMs > MONTH_MS) fs.rmSync(kit, { recursive: true });
}

/**
 * For a file that another program writes.
 * @param make writes it to the path given, and says whether it could
 * @returns its path in the cache
 */
export function cacheFileMadeBy(name: string, make: (file: string) => boolean): string | undefined {
  const draft = draftOf(fileOf(name));
  try {
    // This fails at once where nothing can be written.
    writeWhole(draft, "");
    if (make(draft)) {
      fs.appendFileSync(draft, checksumOf(piecesOf(draft, 0, fs.statSync(draft).size)));
      fs.renameSync(draft, fileOf(name));
    } else fs.rmSync(draft);
    forgetOtherKits();
  } catch {
    // A cache that cannot be written costs only time.
  }
  return cachedFile(name);
}

export const cache: Cache = {
  read(name): Uint8Array | undefined {
    try {
      const stored = fs.readFileSync(fileOf(name));
      const bytes = stored.subarray(0, -CHECKSUM_BYTES);
      return checksumOf([bytes]).equals(stored.subarray(-CHECKSUM_BYTES)) ? bytes : undefined;
    } catch {
      return undefined;
    }
  },

  write(name, bytes): void {
    try {
      writeWhole(fileOf(name), Buffer.concat([bytes, checksumOf([bytes])]));
    } catch {
      // A cache that cannot be written costs only time.
    }
  },
};
