// Specimens are answers that test an assignment's checks. Each is written as a small edit of the solution.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import {
  checkedSettings,
  fields,
  InputError,
  messageOf,
  readText,
  text,
} from "../../../grader/base";
import { declaredIn, parse } from "../../../grader/compile";
import type { Assignment, SourceFile } from "../../../grader";
import { forUser } from "../../../grader/node";

const texts = v.record(v.string(), text, "a mapping to pieces of text");

const editEntries = {
  /** Each piece of the solution, and what stands in its place. */
  replace: v.optional(texts, {}),
  /** New bodies for members, such as "Dart.draw". */
  bodies: v.optional(texts, {}),
  /** Whole files to add or replace. */
  files: v.optional(texts, {}),
};

const rightSchema = fields({ name: text, ...editEntries });
const wrongSchema = fields({
  name: text,
  ...editEntries,
  /** Exactly the steps that lose points. */
  steps: v.array(text, "a list of steps"),
  /** Words that the feedback must contain. */
  says: v.optional(text, ""),
  /** Words of each hint that it must get. Any other hint is a flaw. */
  hints: v.optional(v.array(text, "a list of pieces of hints")),
  /** The least and the most correctness points that it may lose, with what a ceiling takes. */
  costs: v.optional(
    v.strictTuple([v.number(), v.number()], "the least and the most points, as in [2, 6]"),
  ),
  deduction: v.optional(
    v.picklist(["does-not-compile", "does-not-run"], "does-not-compile or does-not-run"),
  ),
  /** What a student is told whose tests miss it. */
  fault: v.optional(text),
});

/** One without steps is no answer to grade. It is only there for the student's tests to catch. */
const plantedSchema = fields({
  ...wrongSchema.entries,
  steps: v.optional(wrongSchema.entries.steps),
});

export type Edit = Partial<Omit<v.InferOutput<typeof rightSchema>, "name">>;
export type Specimen = v.InferOutput<typeof rightSchema> | v.InferOutput<typeof wrongSchema>;

export type Planted = v.InferOutput<typeof plantedSchema>;

export function readList<Item>(file: string, schema: v.GenericSchema<unknown, Item>): Item[] {
  if (!fs.existsSync(file)) return [];
  let data: unknown;
  try {
    data = parseYaml(readText(file));
  } catch (error) {
    throw new InputError(`${forUser(file)}: ${messageOf(error).split("\n")[0].replace(/:$/, "")}.`);
  }
  return checkedSettings(file, data ?? [], v.array(schema, "a list"));
}

export function loadWrongSpecimens({ folder, studentTests }: Assignment): Planted[] {
  const file = path.join(folder, "specimens", "wrong.yaml");
  return readList<Planted>(file, studentTests.length > 0 ? plantedSchema : wrongSchema);
}

export function loadSpecimens(assignment: Assignment): Specimen[] {
  return [
    ...readList(path.join(assignment.folder, "specimens", "right.yaml"), rightSchema),
    ...loadWrongSpecimens(assignment).filter(({ steps }) => steps !== undefined),
  ];
}

/** Finds a piece of code whatever its spaces and line breaks, so that formatting the solution breaks no specimen. */
function inAnyLayout(piece: string): RegExp {
  const tokens = piece.match(/\w+|\S/g) ?? [];
  return new RegExp(tokens.map((token) => token.replace(/^\W$/, "\\$&")).join("\\s*"));
}

/** @throws InputError if the edit no longer fits the solution */
export function edited(
  solution: SourceFile[],
  { replace = {}, bodies = {}, files = {} }: Edit,
): SourceFile[] {
  const result = new Map(solution.map((file) => [file.name, file.text]));
  for (const [member, body] of Object.entries(bodies)) {
    const found = [...result]
      .flatMap(([name, source]) => declaredIn(parse(name, source)))
      .find(({ name }) => name === member);
    if (!found) throw new InputError(`the solution has no member ${member}`);
    const source = result.get(found.file) ?? "";
    const before = source.slice(0, found.body.getStart());
    // The closing brace stays where it stood, so that a tidy body loses no style.
    const closing = /[ \t]*\}$/.exec(found.body.getText())?.[0] ?? "}";
    result.set(found.file, `${before}{\n${body}\n${closing}${source.slice(found.body.end)}`);
  }
  for (const [piece, replacement] of Object.entries(replace)) {
    const isExact = [...result.values()].some((source) => source.includes(piece));
    const sought = isExact ? piece : inAnyLayout(piece);
    const holders = [...result].flatMap(([name, source]) =>
      source
        .split(sought)
        .slice(1)
        .map(() => name),
    );
    if (holders.length !== 1)
      throw new InputError(`"${piece}" appears ${holders.length} times in the solution, not once`);
    result.set(
      holders[0],
      (result.get(holders[0]) ?? "").replace(sought, () => replacement),
    );
  }
  return [...new Map([...result, ...Object.entries(files)])].map(([name, source]) => ({
    name,
    text: source,
  }));
}
