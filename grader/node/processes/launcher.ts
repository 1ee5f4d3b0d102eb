// Starts the working thread from its bundle.
import { workerData } from "node:worker_threads";
import { loadBundle } from "../load-bundle";

/** A bundle's start. After each kind of work it asks that the functions which that work needs be kept. */
export type Launch = (keepCompiledCode: (work: string) => void) => void;

const bundle = loadBundle<{ launch: Launch }>(workerData as string);
bundle.exports.launch(bundle.keepCompiledCode);
