// An entry point for kit/. Recording the steps of code that runs outside the sandbox, as a lesson's does.
export { assembled } from "./assemble";
export { RunNotes } from "./notes";
export { lastThatDraws } from "./opening";
export { packed, unpacked } from "./packing";
export { ENTER } from "./protocol";
export type { Site, TracerSettings } from "./protocol";
export type { Step, Trace } from "./trace";
export { noteProxies } from "./tracer/proxies";
export { entrance, Tracer } from "./tracer/tracer";
