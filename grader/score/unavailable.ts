// How a result tells of what the code uses and the sandbox lacks.
import type { CheckRecord, CheckVerdict } from "../checks/verdict";
import type { Note } from "../notes";
import type { Unavailable } from "../result";

const MAX_NOTES = 5;

/** A crash on such a line gets that as its hint, and no guess at a misspelling. */
export function blamingUnavailable(record: CheckRecord, unavailable: Unavailable[]): CheckRecord {
  const explained = (verdict: CheckVerdict): CheckVerdict => {
    const { fault } = verdict;
    const cause = unavailable.find(({ file, line }) => file === fault?.file && line === fault.line);
    return cause && fault?.kind === "threw"
      ? { ...verdict, fault: { ...fault, hint: cause.message } }
      : verdict;
  };
  return { ...record, verdicts: record.verdicts.map(explained) };
}

/** One for each name, at its first use. */
export function unavailableNotes(unavailable: Unavailable[]): Note[] {
  return unavailable
    .filter((use) => use === unavailable.find(({ name }) => name === use.name))
    .slice(0, MAX_NOTES)
    .map(({ file, line, message }) => ({ kind: "unavailable", file, line, message }));
}
