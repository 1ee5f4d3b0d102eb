// Decides whether a written hint still stands, once the line is known.
import { memberAt } from "../compile/translation";
import type { Member } from "../compile/translation";
import type { CheckVerdict } from "../checks/verdict";
import type { Finding, Observation } from "./finding";

/** For these the run shows what the mistake is. A hint is its author's free text, so only its words can tell if it means the same. */
const TOPICS: Partial<Record<Observation["kind"], RegExp>> = {
  sort: /\bsort|\bas text/i,
  truthiness: /\b0\b|zero|empty|\bfalse/i,
  binding: /"this"|\bbind|its object|arrow/i,
  lasting: /chang|afresh|cop(y|ies)|second|again|shar(e|ing)/i,
};

/** @param members the starter's, each of which has checks and hints of its own */
export function hintThatStands(
  { fault, feedback }: CheckVerdict,
  finding: Finding,
  members: Member[],
): string | undefined {
  const { hint, file = "", line = 0 } = fault ?? feedback ?? {};
  if (hint === undefined || finding.sure === "function") return hint;
  // The hint for a crash speaks of the line that threw.
  if (fault?.kind === "threw" && (file !== finding.file || line !== finding.line)) return undefined;
  if (finding.sure !== "likely") return hint;
  const topic = finding.observation && TOPICS[finding.observation.kind];
  if (topic) return topic.test(hint) ? hint : undefined;
  if (fault) return hint;
  const found = memberAt(members, finding.file ?? "", finding.line ?? 0);
  const blamed = memberAt(members, file, line);
  if (!found || !blamed || found === blamed) return hint;
  // A method works with what its constructor has stored.
  if (found.name === blamed.name.replace(/\..*/, ".constructor")) return hint;
  // A hint may itself send its reader to the other function.
  return hint.includes(found.name.replace(/^.*\./, "")) ? hint : undefined;
}
