import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, toBytes } from "@noble/hashes/utils";

const [CR, LF] = [13, 10];

function withoutCarriageReturns(bytes: Uint8Array): Uint8Array {
  // Going through every byte takes longer than the hash does.
  if (!bytes.includes(CR)) return bytes;
  return bytes.filter((byte, at) => byte !== CR || bytes[at + 1] !== LF);
}

/** A short mark of a file's content. It ignores the line endings, which git changes on Windows. */
export function digest(content: string | Uint8Array): string {
  return bytesToHex(sha256(withoutCarriageReturns(toBytes(content)))).slice(0, 16);
}
