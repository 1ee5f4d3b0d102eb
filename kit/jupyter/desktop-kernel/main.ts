// The desktop's kernel: the cells' compiler and runner in one process, behind Jupyter's protocol.
import "../../../grader/node";
import { readText } from "../../../grader/base";
import { canvasGlobals, localLink } from "../../../grader/canvas";
import { errorText, Stopped } from "../cells/errors";
import { listenForStop, stopAtPrinting } from "./interruption";
import { runner, session } from "./node-cells";
import { Server } from "./server";
import type { Connection } from "./wire";

Object.assign(globalThis, canvasGlobals(localLink));
process.on(
  "uncaughtException",
  (error) => error instanceof Stopped || console.error(errorText(error)),
);
stopAtPrinting();

const connection = JSON.parse(readText(process.argv[2])) as Connection;
listenForStop(connection, () => runner.interrupt());
// The first cell takes the compiler a second, which passes while the student reads.
void session.warmUp().finally(() => new Server(connection, session).serve());
