import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, toBytes } from "@noble/hashes/utils";

const [CR, LF] = [13, 10];

/** A short mark of a file's content. It ignores the line endings, which git changes on Windows. */
export function digest(content: string | Uint8Array): string {
  const bytes = toBytes(content).filter((byte, at, all) => byte !== CR || all[at + 1] !== LF);
  return bytesToHex(sha256(bytes)).slice(0, 16);
}
