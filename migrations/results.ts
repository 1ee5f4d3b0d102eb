// A class's folder of results, as earlier releases wrote it.
import Papa from "papaparse";

/** All that an enrolment held before it had `timing`. */
export interface EarlierTiming {
  time?: string;
  isLate?: boolean;
}

export function earlierTiming({ time, isLate }: EarlierTiming = {}): EarlierTiming {
  return { time, isLate };
}

/** Pages did not yet end with their own hash. */
export function originOfUnsealed(page: string): "ours" | "edited" | "foreign" {
  if (!page.includes('<body class="bullseye">')) return "foreign";
  return page.endsWith("</html>\n") ? "ours" : "edited";
}

/**
 * There was no list of the grades that had been given, but the sheet from before each change was kept.
 * @param sheets the texts of those copies of grades.csv
 * @param standings what the last run gave
 */
export function gradesInSheets(
  sheets: string[],
  standings: { id: string; score: number | null }[],
): [id: string, score: number][] {
  const earlier = sheets
    .flatMap((sheet) => Papa.parse<string[]>(sheet).data)
    .map(([id, , score]) => ({ id, score: score ? Number(score) : NaN }));
  return [...earlier, ...standings]
    .filter(({ score }) => Number.isFinite(score))
    .map(({ id, score }) => [id, Number(score)]);
}

type EarlierNote =
  | { kind: "older-rubric"; lacks: string[] }
  | { kind: "blank-document" | "large-document"; file: string }
  | { kind: "stored"; text: string };

/** Notes were only sentences. Those that code asks about get their kinds. */
export function noteFromSentence(text: string): EarlierNote {
  const [, lacks] = /^The rubric is older than (.*), which therefore/.exec(text) ?? [];
  const [, blank] = /^(.*) is missing or not filled in\. It is not scored/.exec(text) ?? [];
  const [, large] = /^(.*) is larger than .*, so it is not shown here\./.exec(text) ?? [];
  if (lacks) return { kind: "older-rubric", lacks: lacks.split(/, | and /) };
  if (blank) return { kind: "blank-document", file: blank };
  if (large) return { kind: "large-document", file: large };
  return { kind: "stored", text };
}
