/**
 * What the kernel and its control thread share: whether a cell's own code is running. While it is
 * sending output it must not be ended, so a stop is then only asked for.
 */
export const CELL = { idle: 0, running: 1, stopping: 2, sending: 3, stopAsked: 4 } as const;
