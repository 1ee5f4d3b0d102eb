// Every limit on a hand-in. docs/limits.md states them for users.
const KB = 1024;
export const MB = 1024 * KB;

export const LIMITS = {
  /** Bytes that all of a hand-in's compressed tar streams and nested archives may unpack to. */
  unpackedBytes: 2048 * MB,
  nestedArchiveBytes: 200 * MB,
  archiveNesting: 4,
  entries: 200_000,
  /** Entries of one zip, which may be the download of a whole class. */
  downloadEntries: 1_000_000,
  folderDepth: 32,
  sourceBytes: 256 * KB,
  /** Bytes of all the source files that are read, used or not. */
  allSourceBytes: 32 * MB,
  /** Bytes of the scripts and notebooks that are searched for an answer in the wrong place. */
  otherCodeBytes: 16 * MB,
  /** Bytes of the attachments and documents that a class keeps of one upload. */
  extraBytes: 50 * MB,
  /** Bytes of a student's own tests and other files that a result keeps for the marker. */
  ownFileBytes: 1 * MB,
  /** Bytes of the starter's pictures and sounds that go into the view of a student's web page. */
  previewMediaBytes: 8 * MB,
  /** Files that the required ones import, themselves included. */
  modules: 100,

  /** Processor time for each of translating, type checking and linting. */
  analysisMs: 10_000,
  analysisHeapMb: 1024,

  /** Work for each call into student code, as kit/setup/meter.ts counts it. A round of a loop that only counts takes about 20. */
  fuel: 220_000_000,
  /** For a call that its check has marked as heavy. */
  heavyFuel: 400_000_000,
  /** What a call gets at first once the hand-in has run away, since many checks may meet one loop. */
  fuelAfterRunaway: 2_000_000,
  /** For each ordinary jest test, and what it gets at first once the hand-in has run away. */
  testFuel: 2_000_000_000,
  testFuelAfterRunaway: 40_000_000,
  /** In one file that a student writes. On right code they share one test's fuel. */
  studentTests: 1000,
  /** What each of them gets on a wrong version, beside a multiple of what it needed on right code. */
  studentTestFuel: 20_000_000,
  /** The most that the solution gets for a call or a test, while it is measured. Node does about this much in jest's 5 s. */
  solutionFuel: 100_000_000_000,
  solutionMemoryMb: 1000,
  mostMemoryMb: 2000,
  /** The most for all the reruns that look for the lines behind one hand-in's failures. */
  explainingFuel: 120_000_000,
  /** Characters of translated code, past which no line is looked for. */
  explainedCodeLength: 60_000,
  promiseJobs: 20_000,
  /** Processor time for all the calls and the painting of one check. */
  checkMs: 5000,
  checkAfterStallMs: 1000,
  /** Processor time after which a process that is stuck in one painting, or in a check's own code, is ended. */
  paintingMs: 10_000,
  wholeCheckMs: 20_000,
  guestMemoryBytes: 256 * MB,
  /** For about 23,000 plain calls. Node has room for 11,000 to 14,000. */
  guestStackBytes: 4 * MB,
  canvasCalls: 100_000,
  replyBytes: 16 * MB,
  /** For each file of a program's run. */
  runFileBytes: 8 * MB,
  /** A run is stopped once it has printed three times what it should, and so many characters more. */
  runOutputSlack: 10_000,
  logLines: 12,
  logLineLength: 200,

  /** For "Step through it": the steps of a failing run that are followed, and the fuel for one run. */
  followedSteps: 300_000,
  traceFuel: 2_000_000_000,
  /** After these, `stepThrough` in a lesson stops its call. */
  lessonSteps: 5_000_000,

  /** The only limit on the clock: how long a worker process may stay silent. It gives an error, never a lost point. */
  workerSilenceMs: 15 * 60_000,
} as const;

/** The characters of one packed trace and of all in a result, how many cards get one, and the steps that it keeps. */
export const TRACE_SIZES = {
  small: { each: 24 * KB, all: 48 * KB, cards: 6, steps: 200 },
  large: { each: 160 * KB, all: 640 * KB, cards: 20, steps: 600 },
};

/** Work that fuel cannot count, with the processor time that each may take. */
export const TASK_LIMITS = {
  compiling: LIMITS.analysisMs,
  linting: LIMITS.analysisMs,
  painting: LIMITS.paintingMs,
  checking: LIMITS.wholeCheckMs,
};

export type Task = keyof typeof TASK_LIMITS;

export function inMegabytes(bytes: number): string {
  return bytes < MB ? `${Math.round(bytes / KB)} KB` : `${Math.round(bytes / MB)} MB`;
}

export function tooLargeText(file: string): string {
  return `${file} is larger than ${inMegabytes(LIMITS.sourceBytes)}, which no answer needs. Check that it is the right file.`;
}
