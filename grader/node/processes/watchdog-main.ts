// The thread that watches the compiler's process.
import { workerData } from "node:worker_threads";
import { endProcess, whenParentEnds } from "../parent-process";
import { watchTasks } from "./watchdog";

whenParentEnds(endProcess);
watchTasks(workerData as Int32Array);
