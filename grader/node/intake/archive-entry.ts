// What the readers of zip and tar have in common.
import type { Obstacle } from "../../intake/contents";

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
  /** Told when the names of the entries are in an encoding that had to be guessed. */
  guessed?(encoding: string): void;
  /** Told of bytes as they come out of a compressed stream. It may throw. */
  unpacked(bytes: number): void;
}

/** The reason, for a sentence that starts with the archive's name. */
export class ArchiveError extends Error {
  public constructor(
    private readonly problem: string,
    private readonly advice: string = "Pack the files again as a .zip or .tgz and resend them.",
    options?: ErrorOptions,
  ) {
    super(`${problem} ${advice}`, options);
  }

  public obstacleOf(archive: string): Obstacle {
    return { problem: `${archive} ${this.problem}`, advice: this.advice };
  }
}

export function damaged(cause?: unknown): ArchiveError {
  return new ArchiveError("is damaged or cut off, perhaps by an unfinished upload.", undefined, {
    cause,
  });
}
