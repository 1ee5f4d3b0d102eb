// An entry point for kit/. The module loader, which needs nothing else and so fits into any page or worker.
export { awaitedAmong, ModuleLoader } from "./loader";
export type { Exports, ModuleSystem, Require, RunningModule } from "./loader";
