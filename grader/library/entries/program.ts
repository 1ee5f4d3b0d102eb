// Makes the sandbox a terminal, for a program that is the main one. Loading this changes nothing until `start`.
import "./process";
import { EventEmitter } from "events";
import type { StartProgram } from "../../programs/protocol";
import { PROJECT_FOLDER } from "../catalogue";
import { consoleOn } from "../terminal/console";
import { Link } from "../terminal/link";
import { ask } from "../terminal/reader";
import { StandardInput } from "../terminal/standard-input";
import { StandardOutput } from "../terminal/standard-output";
import { Turns } from "../terminal/turns";

type Timer = (...args: unknown[]) => unknown;

const STATUSES = 256;
const MAX_TEXT = 4000;

function textOfFile(name: string): string | null {
  try {
    return (require("fs") as typeof import("node:fs")).readFileSync(name, "utf8");
  } catch {
    return null;
  }
}

function installTimers(turns: Turns): void {
  for (const name of ["setTimeout", "setInterval", "setImmediate"] as const)
    Object.assign(globalThis, { [name]: turns.watching(globalThis[name] as Timer) });
  Object.assign(setTimeout, {
    [Symbol.for("nodejs.util.promisify.custom")]: (delay: number, value: unknown): unknown =>
      new Promise((resolve) => setTimeout(resolve, delay, value)),
  });
  Object.assign(globalThis, { queueMicrotask: turns.queueMicrotask });
}

/** A browser's three dialogs, with which many courses begin. */
function installDialogs(): void {
  Object.assign(globalThis, {
    prompt(question?: string, usual?: string): string | null {
      const answer = ask(question);
      return answer === "" && usual !== undefined ? String(usual) : answer;
    },
    confirm: (question?: string): boolean => /^\s*(y|yes|ok)\s*$/i.test(ask(question) ?? ""),
    alert: (message: unknown = ""): void => void process.stdout.write(`${String(message)}\n`),
  });
}

export const start: StartProgram = ({ main, args, way, wanted }, send) => {
  const link = new Link(send);
  let isExiting = false;
  const exit = (status: unknown = process.exitCode): void => {
    process.exitCode = Number(status ?? 0) || 0;
    if (!isExiting) {
      isExiting = true;
      process.emit("exit", process.exitCode);
    }
    const files = Object.fromEntries(wanted.map((name) => [name, textOfFile(name)]));
    link.tell({ kind: "exit", status: Number(process.exitCode) & (STATUSES - 1), files });
  };
  const turns = new Turns((kind, error) => {
    if (link.isOver) return;
    const heard = [kind, "uncaughtException"].find((name) => process.listenerCount(name) > 0);
    try {
      if (heard) return void (process as EventEmitter).emit(heard, error);
    } catch (another) {
      error = another;
    }
    const stack = error instanceof Error ? String(error.stack).slice(0, MAX_TEXT) : "";
    const isShown = Object(error) !== error || error instanceof Error;
    const message = (isShown ? String(error) : "an object that is no Error").slice(0, MAX_TEXT);
    send(JSON.stringify({ kind: "crash", message, stack }));
    link.isOver = true;
  });
  const stdin = new StandardInput(link, turns.dropped, way === "piped");
  Object.setPrototypeOf(process, new EventEmitter());
  Object.assign(process, {
    ...{ stdin, stdout: new StandardOutput(link, 1), stderr: new StandardOutput(link, 2) },
    argv: ["node", `${PROJECT_FOLDER}/${main}`, ...args],
    nextTick: turns.nextTick,
    openStdin: (): object => stdin.resume(),
    exit,
  });
  Object.assign(console, consoleOn(process));
  installTimers(turns);
  installDialogs();
  return {
    turn: turns.turn,
    dropped: turns.dropped,
    patience: () => stdin.patience(),
    type: () => stdin.type(),
    end: () => turns.turn(() => exit()),
  };
};
