import { isCode } from "../../../grader";
import { instrumented } from "../../../grader/compile";
import type { Source } from "../../../grader/compile";
import type { Site } from "../../../grader/trace";

/**
 * A student's source, so changed that it can tell of its steps. Any call may be followed later, so all of them are.
 * @param earlier variables that it has without declaring them
 */
export function withSteps(source: Source, earlier?: string[]): [Source, Site[]] {
  const { name, text, isGiven } = source;
  const sites: Site[] = [];
  if (isGiven || !isCode(name)) return [source, sites];
  return [{ ...source, text: instrumented(name, text, sites, earlier) }, sites];
}
