import { createHash } from "node:crypto";

/** A short mark of a file's content. It ignores the line endings, which git changes on Windows. */
export function digest(content: string | Buffer): string {
  const bytes = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(bytes, "latin1").digest("hex").slice(0, 16);
}
