// Node's globals, for the same libraries.
export const process = {
  env: {},
  argv: [],
  platform: "browser",
  browser: true,
  version: "v20.19.0",
  versions: { node: "20.19.0" },
  features: {},
  cwd: (): string => "/",
  hrtime: (): number[] => [0, 0],
  nextTick: (job: () => void): void => queueMicrotask(job),
};
