// How WebAssembly writes types and numbers.
export const [I32, I64, NO_RESULT] = [0x7f, 0x7e, 0x40];

/** WebAssembly's way of writing a whole number: seven bits to a byte, the lowest first. */
export function whole(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...whole(value >>> 7)];
}

/** The place after the number that begins at `start`. */
export function afterWhole(bytes: Buffer, start: number): number {
  return start + bytes.subarray(start).findIndex((byte) => byte < 0x80) + 1;
}

export function withLength(bytes: Buffer): Buffer {
  return Buffer.concat([Buffer.from(whole(bytes.length)), bytes]);
}
