// Runs inside the sandbox: jest, one test file, and the student's code.
import { seededRandom } from "../../base/random";
import type { Pages } from "../../pages/protocol";
import { ProgramRun } from "../../programs/guest/program-run";
import { installGlobals } from "../../sandbox/guest/globals";
import type { Outside } from "../../sandbox/guest/protocol";
import type { RunState, TestRequest } from "../protocol";
import { dom } from "./dom";
import { EventLoop } from "./event-loop";
import { installHostMath } from "./host-math";
import { realGlobal } from "./secrets";
import type { TestFile } from "./test-file";

// A program's built-ins are not locked.
const { parse } = JSON;

/** Gives the one function through which the outside talks to the guest. */
export function open(outside: Outside, openPages?: () => Pages): (json: string) => RunState {
  const loop = new EventLoop();
  let random = Math.random;
  const restartLog = installGlobals(realGlobal, outside, () => random(), loop);
  installHostMath(outside);
  // Jest takes its timers as it loads, so it comes after them.
  for (const name of Object.getOwnPropertyNames(realGlobal))
    Reflect.set(globalThis, name, Reflect.get(realGlobal, name));
  const { TestFile: File } = require("./test-file") as typeof import("./test-file");
  dom.pages = openPages?.();
  let file: TestFile | undefined;
  let program: ProgramRun | undefined;

  return (json) => {
    const request = parse(json) as TestRequest;
    if (request.op === "program") {
      random = seededRandom(request.seed);
      program = new ProgramRun(outside, request, loop);
    }
    if (program) return program.answer(request.op);
    if (request.op === "start") {
      random = seededRandom(request.seed);
      file = new File(outside, request, restartLog);
      if (request.preloaded) file.preload(request.preloaded);
      else void file.start();
    }
    if (request.op === "go") void file?.start(request.wanted);
    if (request.op === "run") void file?.runOnly(request.wanted);
    if (file?.isPaused) return "paused";
    if (file?.isDone) return "done";
    const isStuck = request.op === "timer" && !loop.fireNext((error) => file?.noteUncaught(error));
    return isStuck ? "stuck" : "running";
  };
}
