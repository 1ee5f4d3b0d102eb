// Finds the student's own lines in a stack trace, in cells and in files.

export interface Place {
  /** Such as "leap/leap.ts" or "cell [3]". */
  file: string;
  line: number;
  source: string;
}

/** Gives the place that a line of a running script came from. */
type Finder = (script: string, line: number) => Place | undefined;

const scripts = new Map<string, { file: string; sources: string[]; lines: number[] }>();
let otherwise: Finder = () => undefined;

// The lines that led to a drawing lie deep in the stack.
Error.stackTraceLimit = 50;

/**
 * @param script what stack traces call it
 * @param code as it runs, with the marks of `withLineMarks`
 */
export function noteScript(script: string, code: string, file: string, text: string): void {
  let line = 0;
  const lines = code
    .split("\n")
    .map((each) => (line = Number(/\/\*@(\d+)\*\//.exec(each)?.[1] ?? line)));
  scripts.set(script, { file, sources: text.split("\n"), lines });
}

export function cellLabel(count: number): string {
  return `cell [${count}]`;
}

export function findOtherPlacesWith(finder: Finder): void {
  otherwise = finder;
}

function placeAt(script: string, at: number): Place | undefined {
  const { file, sources = [], lines = [] } = scripts.get(script) ?? {};
  if (!file) return otherwise(script, at);
  const line = lines[at - 1];
  return line ? { file, line, source: sources[line - 1] } : undefined;
}

/** From the inside out. V8 writes a frame as "at name (script:1:2)", and other engines as "name@script:1:2". */
export function placesIn(stack: string): Place[] {
  const frames = stack.matchAll(/^(?:\s+at (?:async )?(?:.*? \()?|[^@\n]*@)(.+):(\d+):\d+\)?$/gm);
  return [...frames].flatMap(([, script, line]) => placeAt(script, Number(line)) ?? []);
}
