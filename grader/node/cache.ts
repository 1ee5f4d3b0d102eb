// Keeps what is slow to make from one run to the next. Any of its files is safe to delete.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import type { Cache } from "../host";
import { writeWhole } from "./files";
import { cacheFolder, inPackage, packageRoot } from "./paths";

const CHECKSUM_BYTES = 4;

function fileOf(name: string): string {
  const kit = createHash("sha1").update(packageRoot).digest("hex");
  return path.join(cacheFolder, "made", kit, name);
}

/** It covers the kit too, as each build and each install writes QuickJS anew. So a stale file fails as a damaged one does. */
function checksumOf(bytes: Uint8Array): number {
  const { ctimeMs } = fs.statSync(inPackage("dist", "quickjs.wasm"));
  return crc32(bytes, crc32(String(ctimeMs)));
}

export const cache: Cache = {
  read(name): Uint8Array | undefined {
    try {
      const stored = fs.readFileSync(fileOf(name));
      const bytes = stored.subarray(CHECKSUM_BYTES);
      return stored.readUInt32BE() === checksumOf(bytes) ? bytes : undefined;
    } catch {
      return undefined;
    }
  },

  write(name, bytes): void {
    try {
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      checksum.writeUInt32BE(checksumOf(bytes));
      writeWhole(fileOf(name), Buffer.concat([checksum, bytes]));
    } catch {
      // A cache that cannot be written costs only time.
    }
  },
};
