// All of a student's code in a notebook can tell of its steps, and does so only while a helper follows it.
import { entrance, noteProxies, RunNotes, Tracer } from "../../../grader/trace";
import type { Site, TracerSettings } from "../../../grader/trace";

export interface Follower {
  tracer: Tracer;
  notes: RunNotes;
}

/** Those of every script that has run. */
const sites: Site[] = [];
const texts = new Map<string, string>();
let current: Follower | undefined;

noteProxies(globalThis);

/**
 * What a script needs in order to tell of its steps.
 * @param file what the student knows it as
 */
export function entranceFor(file: string, text: string, own: Site[]): object {
  const base = sites.length;
  for (const site of own) sites.push({ ...site, file });
  texts.set(file, text);
  return entrance(() => current?.tracer, base);
}

export function textOfScript(file: string): string {
  return texts.get(file) ?? "";
}

/**
 * Follows all calls that begin from now on.
 * @param canvas the number under which the tracer may be given a canvas to watch
 * @param onStop is called once the run has had all its steps
 * @returns also the function that ends it
 */
export function follow(
  settings: TracerSettings,
  canvas: number,
  onStop?: () => void,
): [Follower, () => void] {
  const notes = new RunNotes(sites, canvas);
  const tracer = new Tracer(settings, (json) => {
    notes.hear(json);
    if (notes.isStopped) onStop?.();
  });
  const outer = current;
  const follower = (current = { tracer, notes });
  const end = (): void => {
    tracer.isOver = true;
    if (current === follower) current = outer;
  };
  return [follower, end];
}

/** The ■ button can end a helper in the middle. */
export function stopFollowing(): void {
  if (current) current.tracer.isOver = true;
  current = undefined;
}

export function notePrinted(text: string): void {
  current?.notes.print(text.replace(/\n$/, ""));
}
