// Runs a program once, in a fresh sandbox.
import type { CompiledHandIn, Module, Translation } from "../compile/translation";
import { memoryFor } from "../course/allowance";
import { isOfLibrary } from "../library/link";
import { awaitedAmong } from "../modules/loader";
import type { SourceFile } from "../result";
import { sharedInterpreter } from "../sandbox/interpreter";
import type { Interpreter } from "../sandbox/interpreter";
import { haltFor, haltForTrap, moduleAnswers, RESERVE } from "../sandbox/sandbox";
import { projectFiles } from "../test-runner/project-files";
import type { TestRequest } from "../test-runner/protocol";
import type { ProgramStart } from "./protocol";
import { Session } from "./session";
import type { Outcome, Launch } from "./session";

export interface ProgramRequest extends CompiledHandIn {
  /** The hand-in's, for `fs`. */
  files: SourceFile[];
  launch: Launch;
  fuel: number;
}

/** The modules that a hand-in's earlier runs have needed. They are compiled once for all its later ones. */
const needed = new WeakMap<Translation, Module[]>();

function startOf({ assignment, translation: { modules }, launch }: ProgramRequest): ProgramStart {
  const own = modules.filter((module) => !isOfLibrary(module));
  const imported = own.flatMap(({ imports }) => Object.values(imports));
  return {
    op: "program",
    main: assignment.program as string,
    args: launch.args,
    seed: launch.seed,
    way: launch.way,
    wanted: launch.wanted ?? [],
    // What an entry needs only now and then, it loads itself.
    library: [...new Set(imported.filter((name) => isOfLibrary({ name })))],
    awaited: awaitedAmong(modules),
  };
}

/** What the outside's share of one turn of the event loop costs. Without it, a timer that is never cleared would run for minutes. */
const TURN_FUEL = 25_000;

/** @returns how many turns it took */
function runToEnd(interpreter: Interpreter, start: ProgramStart, session: Session): number {
  let turns = 0;
  try {
    for (let next: TestRequest = start; !session.ending; turns++) {
      interpreter.fuel -= TURN_FUEL;
      const exchange = interpreter.exchange(JSON.stringify(next));
      if (interpreter.fuel < 0) session.end({ kind: "halt", halt: "fuel", stack: "" });
      if ("uncaught" in exchange) {
        const { message, stack } = exchange.uncaught;
        session.end({
          kind: "halt",
          halt: haltFor(`InternalError: ${message}`) ?? "memory",
          stack,
        });
      } else next = { op: exchange.hasJobsLeft ? "jobs" : "timer" };
    }
  } catch (error) {
    session.end({ kind: "halt", halt: haltForTrap(error, interpreter), stack: "" });
  }
  return turns;
}

export async function execute(request: ProgramRequest): Promise<Outcome> {
  const { assignment, translation, launch, fuel } = request;
  const interpreter = await sharedInterpreter("test-guest", memoryFor(assignment));
  const session = new Session(launch);
  const { resolve, codeOf } = moduleAnswers(translation.modules);
  const compiled = needed.get(translation);
  const loaded = new Set(compiled?.map(({ name }) => name));
  const reserve = RESERVE * fuel;
  interpreter.handOver(
    {
      resolve,
      codeOf: (name) => (loaded.add(name), codeOf(name)),
      file: projectFiles(assignment, request.files, launch.given),
      shouldStop(): boolean {
        if (interpreter.fuel < reserve) session.end({ kind: "halt", halt: "fuel", stack: "" });
        return session.ending !== undefined;
      },
      log: () => undefined,
      flood: () => undefined,
      answer: (json) => session.answer(json),
    },
    compiled,
  );
  interpreter.fuel = fuel + reserve;
  const turns = runToEnd(interpreter, startOf(request), session);
  if (session.ending?.kind === "halt" && turns * TURN_FUEL > fuel / 2)
    session.ending.isTicking = true;
  if (loaded.size !== compiled?.length)
    needed.set(
      translation,
      translation.modules.filter(({ name }) => loaded.has(name)),
    );
  const { pieces, output, ending, starved, isTimingSensitive } = session;
  return {
    ...{ pieces, output, starved, isTimingSensitive },
    ending: ending as Outcome["ending"],
    fuel: fuel + reserve - interpreter.fuel,
    memoryBytes: interpreter.memoryBytes,
  };
}
