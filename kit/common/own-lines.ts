import { decodedMappings, TraceMap } from "@jridgewell/trace-mapping";

/** For each line of a module's code, the line that the student wrote, or 0. */
export function ownLines(sourceMap: string | undefined): number[] {
  const lines = sourceMap ? decodedMappings(new TraceMap(sourceMap)) : [];
  return lines.map((segments) => (segments.at(0)?.[2] ?? -1) + 1);
}
