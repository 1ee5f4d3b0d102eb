// Turns the steps that were told into those that a reader takes: each is one line, with what it saw and what it did.
import type { ToldStep } from "./notes";
import type { Frame, Step, Variable } from "./trace";
import { isSame } from "./values";

const OUTCOMES = ["true", "false", "return"];

function variablesOf({ variables, outside }: Frame): Variable[] {
  return [...variables, ...outside];
}

/** @param next a later step, in the same call */
function changesUpTo(next: ToldStep | undefined, frame: Frame): Variable[] {
  if (next?.frames[0].id !== frame.id) return [];
  const before = new Map(variablesOf(frame));
  // A loop gives its variable the next value, whichever line ran last.
  return variablesOf(next.frames[0]).filter(
    ([name, value]) => !isSame(value, before.get(name)) && !next.site.renews?.includes(name),
  );
}

function plainStep({ site, value, frames, depth, prints, draws }: ToldStep): Step {
  const { kind, code } = site;
  // An error is thrown wherever its function has got to.
  const { file, line } = kind === "throw" ? frames[0] : site;
  const lastLine = kind === "throw" ? line : site.lastLine;
  return { kind, file, line, lastLine, code, value, frames, depth, changes: [], prints, draws };
}

/** Where a call has ended and its caller goes on, what happens next is the doing of the caller's line. */
function stepBack(last: Step, next: ToldStep): Step | undefined {
  const [, ...frames] = last.frames;
  const isBack = ["return", "end"].includes(last.kind) && frames.at(0)?.id === next.frames[0].id;
  if (!isBack || [...OUTCOMES, "throw", "back"].includes(next.site.kind)) return undefined;
  const { file, line } = frames[0];
  const { prints, draws, value, depth } = last;
  [last.prints, last.draws] = [
    [prints[0], prints[0]],
    [draws[0], draws[0]],
  ];
  const changes = changesUpTo(next, frames[0]);
  return {
    kind: "back",
    file,
    line,
    lastLine: line,
    value,
    frames,
    depth: depth - 1,
    changes,
    prints,
    draws,
  };
}

/** Counts each loop's rounds, as far as no step of it is left out. */
class Rounds {
  private readonly counts = new Map<string, number>();

  public forget(): void {
    this.counts.clear();
  }

  public of({ site, frames }: ToldStep): number | undefined {
    const key = (loop: string): string => `${frames[0].id} ${loop}`;
    if (site.begins) this.counts.set(key(site.begins), 0);
    if (!site.loop) return undefined;
    const count = this.counts.get(key(site.loop));
    if (count !== undefined) this.counts.set(key(site.loop), count + 1);
    return count === undefined ? 0 : count + 1;
  }
}

/** The steps that are there only for the record, and show nothing. */
function isSilent({ site, frames }: ToldStep): boolean {
  const isOfFile = frames[0].name === "" && (site.kind === "call" || site.kind === "end");
  return isOfFile || site.isSilent === true;
}

export function storyOf(told: ToldStep[]): Step[] {
  const steps: Step[] = [];
  const rounds = new Rounds();
  const after = (at: number): ToldStep | undefined =>
    told[at + 1]?.index === told[at].index + 1 ? told[at + 1] : undefined;
  let skipped = 0;
  for (let at = 0; at < told.length; at++) {
    const first = told[at];
    const gap = at > 0 ? first.index - told[at - 1].index - 1 : 0;
    if (gap > 0) rounds.forget();
    skipped += gap;
    let round = rounds.of(first);
    if (isSilent(first)) continue;
    // A line and its outcome are one step, unless calls came between them.
    const following = after(at);
    const isJoined =
      first.site.kind === "line" &&
      following?.frames[0].id === first.frames[0].id &&
      OUTCOMES.includes(following.site.kind);
    if (isJoined) round = rounds.of(told[++at]);
    const [last, next] = [told[at], after(at)];
    const step: Step = {
      ...plainStep(last),
      round,
      frames: [{ ...first.frames[0], line: last.frames[0].line }, ...first.frames.slice(1)],
      changes: changesUpTo(
        next?.frames[0].id === first.frames[0].id ? next : last,
        first.frames[0],
      ),
      prints: [first.prints[0], last.prints[1]],
      draws: [first.draws[0], last.draws[1]],
      skipped: skipped || undefined,
    };
    if (step.kind === "round") {
      const { renews = [] } = first.site;
      step.changes = variablesOf(step.frames[0]).filter(([name]) => renews.includes(name));
    }
    const back = next && stepBack(step, next);
    steps.push(step, ...(back ? [back] : []));
    skipped = 0;
  }
  return steps;
}
