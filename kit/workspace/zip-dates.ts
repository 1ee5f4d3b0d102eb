// The dates in a zip's table of contents, which fflate reads past.

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const [END_BYTES, ENTRY_BYTES] = [22, 46];

/** A zip has local times, packed as in MS-DOS. */
function timeOf(date: number, time: number): number {
  const day = [1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31] as const;
  return new Date(...day, time >> 11, (time >> 5) & 63, 2 * (time & 31)).getTime();
}

/** @returns one for each entry, in the zip's order; none for a zip in the 64-bit format */
export function datesIn(zip: Uint8Array): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const [short, long] = [
    (at: number): number => view.getUint16(at, true),
    (at: number): number => view.getUint32(at, true),
  ];
  let end = zip.length - END_BYTES;
  while (end >= 0 && long(end) !== END_MARK) end--;
  const dates: number[] = [];
  let at = end < 0 ? Infinity : long(end + 16);
  while (at + ENTRY_BYTES <= zip.length && long(at) === ENTRY_MARK) {
    dates.push(timeOf(short(at + 14), short(at + 12)));
    // Its name, its extra fields and its comment follow.
    at += ENTRY_BYTES + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return dates;
}
