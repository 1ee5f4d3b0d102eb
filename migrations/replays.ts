// A picture that an earlier release saved in a notebook has a replay: its calls, with the line behind each.
// Here that becomes a trace (grader/trace/trace.ts) whose steps have lines and a drawing, and no values.

/** The type of such an output. A picture in a row of several has its replay in the attribute `data-replay`. */
export const REPLAY_TYPE = "application/vnd.bullseye.replay+json";

interface Place {
  file: string;
  line: number;
}

export interface Replay {
  width: number;
  height: number;
  calls: [string, ...unknown[]][];
  /** For each call, the places that led to it, from the inside out. */
  places: Place[][];
  /** The text of those lines, by "file:line". */
  lines?: Record<string, string>;
}

function stepsOf({ places }: Replay): object[] {
  const steps: (Place & { draws: [number, number] })[] = [];
  places.forEach(([place], call) => {
    const last = steps.at(-1);
    const isSame = !place || (last?.file === place.file && last.line === place.line);
    if (last && isSame) last.draws[1] = call + 1;
    else if (place) steps.push({ ...place, draws: [call, call + 1] });
  });
  return steps.map(({ file, line, draws }) => {
    const frames = [{ id: 0, name: "", file, line, variables: [], outside: [] }];
    return {
      kind: "line",
      file,
      line,
      lastLine: line,
      frames,
      depth: 1,
      changes: [],
      prints: [0, 0],
      draws,
    };
  });
}

export function traceOfReplay(replay: Replay): object {
  const { lines = {}, ...drawing } = replay;
  const files = new Map<string, Record<number, string>>();
  for (const { file, line } of replay.places.flat())
    files.set(file, { ...files.get(file), [line]: lines[`${file}:${line}`] ?? "" });
  const steps = stepsOf(replay);
  const opensAt = steps.length - 1;
  return {
    steps,
    opensAt,
    files: Object.fromEntries(files),
    printed: [],
    drawing,
    lacksValues: true,
  };
}
