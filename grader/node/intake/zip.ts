import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { buffer as toBuffer } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl from "yauzl";
import { decodeAs, encodingOf } from "../../base/encoding";
import { InputError } from "../../base/errors";
import { tidyPath } from "../../intake/names";
import { LIMITS } from "../../limits";
import { ArchiveError, damaged } from "./archive-entry";
import type { ArchiveSource, ArchiveVisitor } from "./archive-entry";

const END_RECORD = {
  signature: Buffer.from("PK\x05\x06", "latin1"),
  bytes: 22,
  commentLengthAt: 20,
};
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
/** What Windows names the entries in. */
const NAME_ENCODINGS = ["CP437", "CP850", "CP866", "CP932", "GB18030", "CP949", "Big5"];
const LINK_TYPE = 0xa;
const READABLE_METHODS = [0, 8];
const OTHER_METHODS: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
};

/** Names are decoded here: yauzl would refuse a whole archive over one odd name. */
const OPTIONS = { lazyEntries: true, decodeStrings: false, autoClose: false };

/** Tools such as bsdtar fill a zip up to a whole block, and yauzl wants it to stop at its end record. */
function withoutPadding(bytes: Buffer): Buffer {
  const start = bytes.lastIndexOf(END_RECORD.signature);
  if (start < 0) return bytes;
  return bytes.subarray(
    0,
    start + END_RECORD.bytes + bytes.readUInt16LE(start + END_RECORD.commentLengthAt),
  );
}

async function open(source: ArchiveSource): Promise<yauzl.ZipFile> {
  const fromBytes = (bytes: Buffer): Promise<yauzl.ZipFile> =>
    yauzl.fromBufferPromise(withoutPadding(bytes), OPTIONS);
  return typeof source === "string"
    ? yauzl.openPromise(source, OPTIONS).catch(() => fromBytes(fs.readFileSync(source)))
    : fromBytes(source);
}

async function entriesOf(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

/** macOS writes UTF-8 names without saying so. Windows writes them in the encoding of its language, and does not say which. */
function hasLegacyName({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): boolean {
  return (
    !(generalPurposeBitFlag & UTF8_FLAG) &&
    !isUtf8(fileNameRaw) &&
    extraFields.every(({ id }) => id !== UNICODE_PATH_FIELD)
  );
}

function namesOf(entries: yauzl.Entry[], visitor: ArchiveVisitor): string[] {
  const legacy = entries
    .filter(hasLegacyName)
    .flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from("\n")]);
  const encoding = encodingOf(Buffer.concat(legacy), NAME_ENCODINGS);
  if (legacy.length > 0) visitor.guessed?.(encoding);
  return entries.map((entry) => {
    if (!hasLegacyName(entry))
      return yauzl.getFileNameLowLevel(UTF8_FLAG, entry.fileNameRaw, entry.extraFields, false);
    const name = decodeAs(entry.fileNameRaw, encoding);
    // In East Asian encodings a backslash can be half of a letter, and a wrong guess must not make a folder of it.
    return name.includes("/") ? name.replaceAll("\\", "_") : name;
  });
}

async function contentOf(
  zip: yauzl.ZipFile,
  entry: yauzl.Entry,
  visitor: ArchiveVisitor,
): Promise<Buffer> {
  if (entry.isEncrypted())
    throw new ArchiveError(
      "is protected by a password.",
      "Pack the files again without one and resend them.",
    );
  if (!READABLE_METHODS.includes(entry.compressionMethod)) {
    const method = OTHER_METHODS[entry.compressionMethod] ?? "an unusual method";
    throw new ArchiveError(
      `is compressed with ${method}, which cannot be opened here.`,
      "Unpack it and give the folder, or hand in the .tgz that the submit command makes.",
    );
  }
  visitor.unpacked(entry.uncompressedSize);
  const bytes = await zip.openReadStreamPromise(entry).then(toBuffer).catch(asDamage);
  if (zlib.crc32(bytes) !== entry.crc32) throw damaged();
  return bytes;
}

function asDamage(error: unknown): never {
  throw damaged(error);
}

export async function readZip(source: ArchiveSource, visitor: ArchiveVisitor): Promise<void> {
  const zip = await open(source).catch(asDamage);
  try {
    if (zip.entryCount > LIMITS.downloadEntries)
      throw new InputError(`The archive has more than ${LIMITS.downloadEntries} files.`);
    const entries = await entriesOf(zip).catch(asDamage);
    const names = namesOf(entries, visitor);
    for (const [index, entry] of entries.entries()) {
      const path = tidyPath(names[index]);
      const isLink = entry.externalFileAttributes >>> 28 === LINK_TYPE;
      if (/[/\\]$/.test(names[index])) visitor.folder?.(path);
      else
        await visitor.visit({
          path,
          isLink,
          size: entry.uncompressedSize,
          read: () => contentOf(zip, entry, visitor),
        });
    }
  } finally {
    zip.close();
  }
}
