// Runs visible checks and tests again on instrumented code, and listens. No score depends on it.
import { Reruns } from "../checks/rerun";
import type { CheckRequest, CheckVerdict } from "../checks/verdict";
import type { Module } from "../compile/translation";
import { LIMITS } from "../limits";
import { PROBE_MODULE } from "../sandbox/guest/protocol";
import { RunNotes } from "./notes";
import { NEW_SANDBOX, SETTINGS, TRACER_MODULE } from "./protocol";
import type { Instrumented, TracerSettings } from "./protocol";

export interface TracedRun {
  /** Of the sandbox that counts. A program may be tried in two ways, and tests go on in a new one after a stop. */
  notes: RunNotes;
  /** The place of that one among the run's sandboxes. */
  sandbox: number;
  /** That of the last check. It means nothing if the run was stopped. */
  verdict?: CheckVerdict;
  /** How many calls had been made when a check found its failure. It may make more, to choose a hint. */
  callsUntilFailure?: number;
}

/** What an earlier run has shown to be worth hearing. */
interface Wanted {
  sandbox?: number;
  canvas?: number;
}

/** Telling of steps is work too, so each call may use this many times its usual fuel. */
const FUEL_FACTOR = 20;

function withTracer(request: CheckRequest, { tracer, modules: own }: Instrumented): CheckRequest {
  const { translation } = request;
  const start = `module.exports = module.exports.start(require("${PROBE_MODULE}").tell);`;
  const traced = translation.modules.map((module): Module => {
    const { code, map } = own.find(({ name }) => name === module.name) ?? {};
    if (code === undefined) return module;
    return { ...module, code, map, imports: { [TRACER_MODULE]: TRACER_MODULE, ...module.imports } };
  });
  const modules = [{ ...tracer, code: `${tracer.code};${start}` }, ...traced];
  return { ...request, translation: { ...translation, modules } };
}

/** One serves all the failures of a hand-in, whose code is then compiled once. */
export class Recorder {
  private readonly reruns: Reruns;

  public constructor(
    request: CheckRequest,
    private readonly instrumented: Instrumented,
  ) {
    this.reruns = new Reruns(withTracer(request, instrumented));
  }

  public async run(
    ids: string[],
    settings: TracerSettings,
    wanted: Wanted = {},
  ): Promise<TracedRun> {
    const newNotes = (): RunNotes => new RunNotes(this.instrumented.sites, wanted.canvas);
    const run: TracedRun = { notes: newNotes(), sandbox: -1 };
    let before = { ...run };
    const isWanted = (): boolean => (wanted.sandbox ?? run.sandbox) === run.sandbox;
    const { verdicts } = await this.reruns.run({
      ids,
      fuel: LIMITS.traceFuel,
      fuelFactor: FUEL_FACTOR,
      // Only the first run's failure is compared with the card's.
      isBrief: settings.spans !== undefined,
      scripts: new Map(this.instrumented.scripts),
      listen(json): string | void {
        if (json === SETTINGS) return JSON.stringify(settings);
        if (json !== NEW_SANDBOX) {
          run.notes.hear(json);
          // The calls that only choose a hint may be many more than those that failed.
          return run.callsUntilFailure === undefined ? undefined : "enough";
        }
        if (run.sandbox === wanted.sandbox) return void (run.notes.isStopped = true);
        before = { ...run };
        Object.assign(run, { notes: newNotes(), sandbox: run.sandbox + 1 });
      },
      onDiscard: () => void (wanted.sandbox === undefined && Object.assign(run, before)),
      onPrint: (text, isTyped) => run.notes.print(text, isTyped),
      onFailure: () => void (run.callsUntilFailure ??= run.notes.calls.length),
      isOver: () => isWanted() && (run.notes.isStopped || run.notes.isSpoiled),
    });
    return { ...run, verdict: verdicts.find(({ id }) => id === ids.at(-1)) };
  }
}
