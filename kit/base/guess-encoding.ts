// This runs in browsers too.

const MARKS = Object.entries({ "UTF-32LE": [0xff, 0xfe, 0, 0], "UTF-32BE": [0, 0, 0xfe, 0xff], "UTF-16LE": [0xff, 0xfe], "UTF-16BE": [0xfe, 0xff] });

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function guessEncoding(bytes: Uint8Array): string {
  const [marked] = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte)) ?? [];
  if (marked) return marked;
  // Without a mark, UTF-16 shows as a zero beside each Latin letter.
  const start = bytes.subarray(0, 2000);
  const zerosAt = (parity: number): number => (start.includes(0) ? start.filter((byte, index) => byte === 0 && index % 2 === parity).length : 0);
  if (zerosAt(1) > start.length / 8 && zerosAt(0) < zerosAt(1) / 4) return "UTF-16LE";
  if (zerosAt(0) > start.length / 8 && zerosAt(1) < zerosAt(0) / 4) return "UTF-16BE";
  return isUtf8(bytes) ? "UTF-8" : "Windows-1252";
}
