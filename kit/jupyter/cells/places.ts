// Finds the student's own lines in a stack trace, in cells and in files.

export interface Place {
  /** Such as "leap/leap.ts" or "cell [3]". */
  file: string;
  line: number;
  source: string;
}

/** Where a script came from. */
export interface Origin {
  file: string;
  text: string;
  /** For each line of the script, the line of the text, or 0. */
  lines: number[];
}

const scripts = new Map<string, { file: string; sources: string[]; lines: number[] }>();

// A student's own lines may lie deep in the stack, under those of a helper.
Error.stackTraceLimit = 50;

/** @param script what stack traces call it */
export function noteScript(script: string, { file, text, lines }: Origin): void {
  scripts.set(script, { file, sources: text.split("\n"), lines });
}

export function cellLabel(count: number): string {
  return `cell [${count}]`;
}

function placeAt(script: string, at: number): Place | undefined {
  const { file, sources = [], lines = [] } = scripts.get(script) ?? {};
  const line = lines[at - 1];
  return file && line ? { file, line, source: sources[line - 1] } : undefined;
}

/** From the inside out. V8 writes a frame as "at name (script:1:2)", and other engines as "name@script:1:2". */
export function placesIn(stack: string): Place[] {
  const frames = stack.matchAll(/^(?:\s+at (?:async )?(?:.*? \()?|[^@\n]*@)(.+):(\d+):\d+\)?$/gm);
  return [...frames].flatMap(([, script, line]) => placeAt(script, Number(line)) ?? []);
}
