// The course's kernel: tslab's compiler and executor, behind Jupyter's protocol.
import "../../../grader/node";
import "./newer-built-ins";
import { readText } from "../../../grader/base";
import { canvasGlobals, localLink } from "../../../grader/canvas";
import { CellRunner } from "./cell-runner";
import { errorText, Stopped } from "../cells/errors";
import { listenForStop, stopAtPrinting } from "./interruption";
import { teachNodeTypeScript } from "./node-loader";
import { Server } from "./server";
import type { Connection } from "./wire";

teachNodeTypeScript();
Object.assign(globalThis, canvasGlobals(localLink));
process.on(
  "uncaughtException",
  (error) => error instanceof Stopped || console.error(errorText(error)),
);
stopAtPrinting();

const connection = JSON.parse(readText(process.argv[2])) as Connection;
const runner = new CellRunner();
listenForStop(connection, () => runner.interrupt());
void new Server(connection, runner).serve();
