import { listed } from "../../grader/base";

/** A notice that names these, or none if there are none. */
export function listNotice(what: string, names: string[]): string[] {
  return names.length === 0 ? [] : [`${what}: ${listed(names)}.`];
}
