// What an editor asks of the compiler. Its marks come from the grader's own stages, so the two cannot disagree.
import { analysis } from "./analysis";
import { helpAt, helpFor, suggestionsAt } from "./compile/completion";
import type { Help, Spot, Suggestion } from "./compile/completion";
import { settingsFolder } from "./compile/options";
import { createProgram } from "./compile/program";
import { reachableSources } from "./compile/sources";
import { typeCheck } from "./compile/type-check";
import { loadRubric } from "./course/rubric";
import type { HandIn } from "./intake/hand-in";
import { isGrammarError } from "./result";
import type { CompileError, StyleFinding, Unavailable } from "./result";
import { findingsThatCount } from "./score/style";

export interface Marks {
  errors: CompileError[];
  unavailable: Unavailable[];
  findings: StyleFinding[];
  /** The files that the grader reads. */
  reached: string[];
}

export interface Question {
  handIn: HandIn;
  file: string;
  offset: number;
}

function spotOf({ handIn, file, offset }: Question): Spot {
  return {
    course: settingsFolder(handIn.assignment),
    sources: reachableSources(handIn, [file]),
    file,
    offset,
  };
}

/** The student's own tests are not type-checked, so only their syntax is marked. */
function syntaxErrorsInTests({ assignment, files }: HandIn): CompileError[] {
  const tests = files
    .filter(({ name }) => assignment.studentTests.includes(name))
    .map((file) => ({ ...file, isGiven: false, imports: {} }));
  if (tests.length === 0) return [];
  const program = createProgram(settingsFolder(assignment), tests);
  return typeCheck(program, tests, []).filter(isGrammarError);
}

export const editing = {
  async marks(handIn: HandIn): Promise<Marks> {
    const errors = [...analysis.typeCheck(handIn), ...syntaxErrorsInTests(handIn)];
    const unavailable = analysis.findUnavailable(handIn);
    const reached = [
      ...reachableSources(handIn).map(({ name }) => name),
      ...handIn.assignment.studentTests,
    ];
    if (errors.length > 0 || loadRubric(handIn.assignment).style.points === 0)
      return { errors, unavailable, reached, findings: [] };
    const { members } = analysis.translate(handIn);
    const findings = findingsThatCount(handIn, members, await analysis.lint(handIn));
    return { errors, unavailable, reached, findings };
  },
  suggestions: (question: Question): Suggestion[] => suggestionsAt(spotOf(question)),
  help: (question: Question & { suggestion?: string }): Help | undefined =>
    question.suggestion ? helpFor(spotOf(question), question.suggestion) : helpAt(spotOf(question)),
};
