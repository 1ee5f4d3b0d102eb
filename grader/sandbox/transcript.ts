/** One call, as the student could type it. */
interface Line {
  text: string;
  /** The objects that it uses. */
  handles: number[];
  /** A call that returned nothing was made for its effect, so a later call may depend on it. */
  isCommand: boolean;
}

const MAX_LINES = 14;
const MAX_REMEMBERED = 10_000;

/** Remembers a check's calls, so that feedback can give the ones that repeat a failure. */
export class Transcript {
  private readonly lines: Line[] = [];
  private readonly names = new Map<number, string>();
  private readonly kinds = new Map<number, string>();

  /** A variable's name for a new object: "board" for a DartBoard. */
  public nameFor(className: string): string {
    return className.replace(/^.*(?=[A-Z][a-z]+$)/, "").toLowerCase();
  }

  public name(handle: number, name: string): void {
    this.kinds.set(handle, name);
    this.names.set(handle, `\0${handle}\0`);
  }

  /** A stand-in for an object's name. Which object gets the plain name is settled when the lines are shown. */
  public nameOf(handle: number): string {
    return this.names.get(handle) ?? "?";
  }

  public add(text: string, handles: number[]): Line {
    const line = { text, handles, isCommand: false };
    // A game that is played for an hour makes many calls.
    if (this.lines.push(line) > MAX_REMEMBERED) this.lines.splice(0, MAX_REMEMBERED / 2);
    return line;
  }

  /** The last call, after those that made and changed the objects that it uses. */
  public lastCall(): string | undefined {
    const last = this.lines.at(-1);
    if (!last) return undefined;
    const used = new Set(last.handles);
    const shown = [last.text];
    for (const { text, handles, isCommand } of this.lines.slice(0, -1).reverse()) {
      if (!isCommand || !handles.some((handle) => used.has(handle))) continue;
      handles.forEach((handle) => used.add(handle));
      shown.unshift(text);
    }
    const lines = withoutRepeats(shown);
    const kept =
      lines.length > MAX_LINES
        ? [...lines.slice(0, 4), "// ...", ...lines.slice(5 - MAX_LINES)]
        : lines;
    return this.withNames(
      kept.join("\n"),
      [...used].sort((a, b) => a - b),
    );
  }

  private withNames(text: string, handles: number[]): string {
    return handles.reduce((named, handle) => {
      const kind = this.kinds.get(handle) ?? "?";
      const rank = handles.filter(
        (other) => other <= handle && this.kinds.get(other) === kind,
      ).length;
      return named.replaceAll(this.nameOf(handle), rank > 1 ? `${kind}${rank}` : kind);
    }, text);
  }
}

function withoutRepeats(lines: string[]): string[] {
  const runs: { text: string; count: number }[] = [];
  for (const text of lines) {
    const run = runs.at(-1);
    if (run?.text === text) run.count++;
    else runs.push({ text, count: 1 });
  }
  return runs.map(({ text, count }) => (count > 1 ? `${text}   // ${count} times` : text));
}
