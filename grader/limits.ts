// Every limit on a hand-in. docs/limits.md states them for users.
const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  /** Bytes that all of a hand-in's compressed tar streams and nested archives may unpack to. */
  unpackedBytes: 2048 * MB,
  nestedArchiveBytes: 200 * MB,
  archiveNesting: 4,
  entries: 200_000,
  folderDepth: 32,
  sourceBytes: 256 * KB,
  /** Bytes of all the source files that are read, used or not. */
  allSourceBytes: 32 * MB,
  /** Files that the required ones import, themselves included. */
  modules: 100,

  /** For each of translating, type checking and linting. */
  analysisMs: 5000,
  analysisHeapMb: 1024,

  /** Function calls and loop rounds, for each call into student code. */
  fuel: 10_000_000,
  promiseJobs: 20_000,
  /** For a call that spends its time inside built-ins, which use no fuel. */
  callMs: 2000,
  /** The same, once a hand-in has stalled: many checks may meet one loop. */
  callAfterStallMs: 500,
  /** Processor time for one whole check, painting included. */
  checkMs: 5000,
  checkAfterStallMs: 1000,
  guestMemoryBytes: 64 * MB,
  guestStackBytes: MB,
  canvasCalls: 100_000,
  replyBytes: 16 * MB,
  logLines: 12,
  logLineLength: 200,

  /** How long a helper process may stay silent before it is killed. */
  helperSilenceMs: 60_000,
} as const;

export function inMegabytes(bytes: number): string {
  return bytes < MB ? `${Math.round(bytes / KB)} KB` : `${Math.round(bytes / MB)} MB`;
}
