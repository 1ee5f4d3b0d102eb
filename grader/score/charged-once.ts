// A long game meets nearly every mistake, and is there for those that no other check finds.
import type { CheckInfo, CheckRecord, CheckVerdict } from "../checks/verdict";

/** Passes a long game that fails beside another check of the rules that it relies on, so that one mistake costs once. */
export function chargedOnce(record: CheckRecord): CheckRecord {
  const { checks, verdicts } = record;
  if (verdicts.every(({ restsOn }) => !restsOn)) return record;
  const infoOf = ({ id }: CheckVerdict): CheckInfo | undefined =>
    checks.find((check) => check.id === id);
  const isChargedElsewhere = (verdict: CheckVerdict, restsOn: string[]): boolean => {
    const own = infoOf(verdict);
    if (!own) return false;
    const othersIn = (steps: string[]): CheckVerdict[] =>
      verdicts.filter((other) => !other.restsOn && steps.includes(infoOf(other)?.step ?? ""));
    const passes = othersIn([own.step]).map(({ passed }) => passed);
    // A step that is unfinished, or that has nothing right, earns nothing here either.
    const hasEarned =
      verdict.fault?.kind === "not-started" ? passes.every(Boolean) : passes.some(Boolean);
    return hasEarned && othersIn([own.step, ...restsOn]).some(({ passed }) => !passed);
  };
  return {
    ...record,
    verdicts: verdicts.map((verdict) =>
      verdict.restsOn && isChargedElsewhere(verdict, verdict.restsOn)
        ? { id: verdict.id, passed: true }
        : verdict,
    ),
  };
}
