// Machine-made slips in the solution, by Stryker's mutators.
import path from "node:path";
import * as v from "valibot";
import { fields, shortened, text } from "../../../grader/base";
import { isCode } from "../../../grader";
import type { Assignment, SourceFile } from "../../../grader";
import { readList } from "./specimens";

export interface Mutant {
  file: string;
  line: number;
  /** The whole line on which the change begins. */
  context: string;
  original: string;
  replacement: string;
  files: SourceFile[];
}

const excuseSchema = fields({
  /** Why these mutants break no rule of the handout. */
  reason: text,
  /** Each is a piece of a line, perhaps followed by " ==> " and a piece of the replacement. */
  mutants: v.array(text, "a list of pieces of lines"),
});

export type Excuse = v.InferOutput<typeof excuseSchema>;

const oneLine = (code: string): string => code.replace(/\s+/g, " ").trim();

export async function mutantsOf(solution: SourceFile[]): Promise<Mutant[]> {
  const { Instrumenter } = await import("@stryker-mutator/instrumenter");
  const silence = new Proxy({}, { get: () => (): boolean => false }) as ConstructorParameters<
    typeof Instrumenter
  >[0];
  const sources = solution
    .filter(({ name }) => isCode(name))
    .map(({ name, text: content }) => ({ name, content, mutate: true }));
  const { mutants } = await new Instrumenter(silence).instrument(sources, {
    plugins: null,
    excludedMutations: [],
    ignorers: [],
  });
  return mutants.map(({ fileName, location, replacement, mutatorName }) => {
    const source = sources.find(({ name }) => name === fileName)?.content ?? "";
    const lines = source.split("\n");
    const [start, end] = [location.start, location.end].map(({ line, column }) =>
      lines.slice(0, line).reduce((offset, each) => offset + each.length + 1, column),
    );
    // Brackets keep the mutant's meaning where its operator binds less tightly than the one that it replaces.
    const isOperator = /^(Logical|Arithmetic|Equality)Operator$/.test(mutatorName);
    const mutated =
      source.slice(0, start) + (isOperator ? `(${replacement})` : replacement) + source.slice(end);
    return {
      file: fileName,
      line: location.start.line + 1,
      context: lines[location.start.line].trim(),
      original: oneLine(source.slice(start, end)),
      replacement: oneLine(replacement),
      files: solution.map((file) =>
        file.name === fileName ? { name: fileName, text: mutated } : file,
      ),
    };
  });
}

export function loadExcuses(assignment: Assignment): Excuse[] {
  return readList(path.join(assignment.folder, "specimens", "survivors.yaml"), excuseSchema);
}

export function reasonFor({ context, replacement }: Mutant, excuses: Excuse[]): string | undefined {
  return excuses.find(({ mutants }) =>
    mutants.some((entry) => {
      const [line, change = ""] = entry.split(" ==> ");
      return context.includes(line) && replacement.includes(change);
    }),
  )?.reason;
}

export function mutantText({ file, line, original, replacement }: Mutant): string {
  return `${file}, line ${line}: ${shortened(original, 60)} ==> ${shortened(replacement, 60)}`;
}
