import { isCode } from "../../../grader";
import { instrumentedOnDemand } from "../../../grader/compile";
import type { Source } from "../../../grader/compile";
import { ownLines } from "../../common/own-lines";
import type { CellModule } from "./compiled-cell";

export interface WithSteps {
  source: Source;
  /** What to keep beside its translation, given that one's source map. */
  written(map: string | undefined): Omit<NonNullable<CellModule["written"]>, "text">;
}

/**
 * A student's source, so changed that any of its functions can tell of its steps when it is followed.
 * @param earlier variables that it has without declaring them
 */
export function withSteps(source: Source, earlier?: string[]): WithSteps {
  const { text, sites, lines } =
    source.isGiven || !isCode(source.name)
      ? { text: source.text, sites: [], lines: [] }
      : instrumentedOnDemand(source.name, source.text, earlier);
  return {
    source: { ...source, text },
    written: (map) => ({ sites, lines: ownLines(map).map((line) => lines[line - 1] ?? line) }),
  };
}
