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
  const zeros = [0, 0];
  for (let index = 0; index < start.length; index++) if (start[index] === 0) zeros[index % 2]++;
  const [atEven, atOdd] = zeros;
  if (atOdd > start.length / 8 && atEven < atOdd / 4) return "UTF-16LE";
  if (atEven > start.length / 8 && atOdd < atEven / 4) return "UTF-16BE";
  return isUtf8(bytes) ? "UTF-8" : "Windows-1252";
}
