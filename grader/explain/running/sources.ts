// Where the values on a line came from. A line that shows a wrong value is often not the one that made it.
import type { CodeMap, Place } from "../code-map";
import type { Coverage } from "./coverage";

/** The places of a run that wrote a variable or a field which this one reads. */
function sourcesOf(index: number, { ran }: Coverage, { places }: CodeMap): number[] {
  const reader = places[index];
  const feeds = ({ file, routine, writes }: Place): boolean =>
    file === reader.file &&
    writes.some(
      ({ name, isLocal }) =>
        reader.reads.includes(name) && (!isLocal || routine === reader.routine),
    );
  return [...ran].filter((other) => other !== index && feeds(places[other]));
}

/** How far back a value is followed. */
const MOST_STEPS = 3;

/** The other places that had a part in this one's values. */
export function originsOf(start: number, run: Coverage, map: CodeMap): number[] {
  const found = new Set([start]);
  for (let step = 0; step < MOST_STEPS; step++)
    for (const index of [...found].flatMap((each) => sourcesOf(each, run, map))) found.add(index);
  return [...found].slice(1);
}
