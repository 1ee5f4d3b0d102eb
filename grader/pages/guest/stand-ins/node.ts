// In place of Node's other modules, and of the packages with which jsdom reaches the network.
export const inspect = String;
export const promises = {};
export const STATUS_CODES = {};
export const cpus = (): unknown[] => [{}];

export class Writable {}

export function randomFillSync(array: ArrayBufferView): void {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  bytes.forEach((_byte, index) => (bytes[index] = 256 * Math.random()));
}

export function randomUUID(): string {
  const digit = (kind: string): string =>
    Math.floor(kind === "x" ? 16 * Math.random() : 8 + 4 * Math.random()).toString(16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}
