// Runs visible checks and tests again on instrumented code, and listens. No score depends on it.
import { Reruns } from "../checks/rerun";
import type { CheckRequest, CheckVerdict } from "../checks/verdict";
import type { Module } from "../compile/translation";
import { LIMITS } from "../limits";
import { PROBE_MODULE } from "../sandbox/guest/protocol";
import { RunNotes } from "./notes";
import { NEW_SANDBOX, TRACER_MODULE } from "./protocol";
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

export class Recorder {
  public constructor(
    private readonly request: CheckRequest,
    private readonly instrumented: Instrumented,
  ) {}

  public async run(
    ids: string[],
    settings: TracerSettings,
    wanted: Wanted = {},
  ): Promise<TracedRun> {
    const newNotes = (): RunNotes => new RunNotes(this.instrumented.sites, wanted.canvas);
    const run: TracedRun = { notes: newNotes(), sandbox: -1 };
    let before = { ...run };
    const isWanted = (): boolean => (wanted.sandbox ?? run.sandbox) === run.sandbox;
    const { verdicts } = await new Reruns(this.requestWith(settings)).run({
      ids,
      fuel: LIMITS.traceFuel,
      fuelFactor: FUEL_FACTOR,
      scripts: new Map(this.instrumented.scripts),
      listen(json): void {
        if (json !== NEW_SANDBOX) return run.notes.hear(json);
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

  private requestWith(settings: TracerSettings): CheckRequest {
    const { translation } = this.request;
    const needsTracer = { [TRACER_MODULE]: TRACER_MODULE };
    const { tracer } = this.instrumented;
    const start = `module.exports = module.exports.start(${JSON.stringify(settings)}, require("${PROBE_MODULE}").tell);`;
    const traced = translation.modules.map((module): Module => {
      const own = this.instrumented.modules.find(({ name }) => name === module.name);
      if (!own) return module;
      return {
        ...module,
        code: own.code,
        map: own.map,
        imports: { ...needsTracer, ...module.imports },
      };
    });
    const modules = [{ ...tracer, code: `${tracer.code};${start}` }, ...traced];
    return { ...this.request, translation: { ...translation, modules } };
  }
}
