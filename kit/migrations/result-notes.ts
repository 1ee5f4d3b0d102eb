// A result that was stored before notes had kinds has only their sentences. These are the released ones that code asks about.
import type { Graded, Note, Result } from "../../grader";

function noteFrom(text: string): Note {
  const [, lacks] = /^The rubric is older than (.*), which therefore/.exec(text) ?? [];
  const [, blank] = /^(.*) is missing or not filled in\. It is not scored/.exec(text) ?? [];
  const [, large] = /^(.*) is larger than .*, so it is not shown here\./.exec(text) ?? [];
  if (lacks) return { kind: "older-rubric", lacks: lacks.split(/, | and /) };
  if (blank) return { kind: "blank-document", file: blank };
  if (large) return { kind: "large-document", file: large };
  return { kind: "stored", text };
}

export function withNoteFacts(result: Result): Result {
  if (result.status !== "graded") return result;
  const { noteFacts = result.notes.map(noteFrom) } = result as Partial<Graded>;
  return { ...result, noteFacts };
}
