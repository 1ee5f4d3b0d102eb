/** What the kernel and its control thread share: whether a cell's own code is running. */
export const CELL = { idle: 0, running: 1, stopping: 2 } as const;
