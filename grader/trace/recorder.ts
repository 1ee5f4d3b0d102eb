// Runs visible checks and tests again on instrumented code, and listens. No score depends on it.
import { Reruns } from "../checks/rerun";
import type { CheckRequest, CheckVerdict } from "../checks/verdict";
import { libraryFor } from "../library/link";
import { LIMITS } from "../limits";
import { PROBE_MODULE } from "../sandbox/guest/protocol";
import { RunNotes } from "./notes";
import { TRACER_MODULE } from "./protocol";
import type { Instrumented, TracerSettings } from "./protocol";

export interface TracedRun {
  notes: RunNotes;
  /** That of the last check. It means nothing if the run was stopped. */
  verdict?: CheckVerdict;
  /** How many calls had been made when a check found its failure. It may make more, to choose a hint. */
  callsUntilFailure?: number;
}

/** Telling of steps is work too, so each call may use this many times its usual fuel. */
const FUEL_FACTOR = 20;

export class Recorder {
  public constructor(
    private readonly request: CheckRequest,
    private readonly instrumented: Instrumented,
  ) {}

  /** @param canvas the one whose drawing is wanted */
  public async run(ids: string[], settings: TracerSettings, canvas?: number): Promise<TracedRun> {
    const run: TracedRun = { notes: new RunNotes(this.instrumented.sites, canvas) };
    const { notes } = run;
    const { verdicts } = await new Reruns(this.requestWith(settings)).run({
      ids,
      fuel: LIMITS.traceFuel,
      fuelFactor: FUEL_FACTOR,
      listen: (json) => notes.hear(json),
      onPrint: (text) => notes.print(text),
      onFailure: () => void (run.callsUntilFailure ??= notes.calls.length),
      isOver: () => notes.isStopped || notes.isSpoiled,
    });
    return { ...run, verdict: verdicts.find(({ id }) => id === ids.at(-1)) };
  }

  private requestWith(settings: TracerSettings): CheckRequest {
    const { translation } = this.request;
    const [tracer] = libraryFor([{ imports: { [TRACER_MODULE]: TRACER_MODULE } }]);
    const start = `module.exports = module.exports.start(${JSON.stringify(settings)}, require("${PROBE_MODULE}").tell);`;
    const traced = translation.modules.map((module) => {
      const { code, map } =
        this.instrumented.modules.find(({ name }) => name === module.name) ?? module;
      return { ...module, code, map };
    });
    const modules = [{ ...tracer, code: `${tracer.code};${start}` }, ...traced];
    return { ...this.request, translation: { ...translation, modules } };
  }
}
