// An entry point for kit/. The grader in a browser.
export { addFiles, files } from "./files";
export type { Pack } from "./files";
export { loadFonts, useBrowserHost } from "./host";
export { MemoryFolder } from "./memory-folder";
export { paintInThisPage } from "./page-painting";
export { BROWSER_PLACES, builtScriptName, pageScriptName, workerScriptName } from "./places";
export { serve } from "./workers/serve";
export { WebWorker, workerFrom } from "./workers/web-worker";
