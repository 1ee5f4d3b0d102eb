// Decides whether a written hint still stands, once the line is known.
import { memberAt } from "../compile/translation";
import type { Member } from "../compile/translation";
import type { CheckVerdict } from "../checks/verdict";
import type { Finding, Observation } from "./finding";
import { speaksOf } from "./topics";

/** For these the run shows what the mistake is, so a hint must speak of that. */
const SHOWN: Observation["kind"][] = ["sort", "truthiness", "binding", "lasting", "shared"];

/** @param members the starter's, each of which has checks and hints of its own */
export function hintThatStands(
  { fault, feedback }: CheckVerdict,
  finding: Finding,
  members: Member[],
): string | undefined {
  const { hint, file = "", line = 0 } = fault ?? feedback ?? {};
  if (finding.hintIsStale) return undefined;
  if (hint === undefined || finding.sure === "function") return hint;
  // The hint for a crash speaks of the line that threw.
  if (fault?.kind === "threw" && (file !== finding.file || line !== finding.line)) return undefined;
  if (!finding.isBorneOut) return hint;
  const kind = finding.observation?.kind;
  if (kind && SHOWN.includes(kind)) return speaksOf(hint, kind) ? hint : undefined;
  if (fault) return hint;
  const found = memberAt(members, finding.file ?? "", finding.line ?? 0);
  const blamed = memberAt(members, file, line);
  if (!found || !blamed || found === blamed) return hint;
  // A method works with what its constructor has stored.
  if (found.name === blamed.name.replace(/\..*/, ".constructor")) return hint;
  // A hint may itself send its reader to the other function.
  return hint.includes(found.name.replace(/^.*\./, "")) ? hint : undefined;
}
