// The rules of a project's own ESLint configuration. That may be a program, so `verify` runs it once, and keeps what it says as data.
import path from "path-browserify";
import * as v from "valibot";
import { pathOf } from "../base/files";
import { fields, readSettings, text } from "../base/settings-file";
import type { Assignment } from "../course/assignment";
import { host } from "../host";

export const PROJECT_RULES_FILE = "eslint-rules.json";

const anyObject = v.record(v.string(), v.unknown());

const projectRulesSchema = fields({
  formatVersion: v.literal(1, "1"),
  /** Those of plugins that the grader lacks. */
  leftOut: v.array(text),
  groups: v.array(
    fields({
      /** Paths in the project. "src/*.js" stands for a file that a student adds there. */
      files: v.array(text),
      rules: anyObject,
      languageOptions: anyObject,
    }),
  ),
});

export type ProjectRules = v.InferOutput<typeof projectRulesSchema>;

interface RulesOfFile {
  rules: Record<string, unknown>;
  categoryOf: Record<string, string>;
  languageOptions?: object;
}

/** The first that fits a rule's name is its category. Any other rule is about structure. */
const CATEGORIES: [category: string, name: RegExp][] = [
  ["documentation", /comment|jsdoc/],
  ["names", /camelcase|naming|^id-|new-cap|underscore|func-names/],
  ["constants", /magic|prefer-const/],
  ["unnecessary", /unused|useless|unnecessary|unreachable|empty|extra|console|debugger/],
  ["whitespace", /^@stylistic\/|spac|indent|semi|quote|comma-|brace|line|padd|max-len|eol|tabs/],
];

export function loadProjectRules({ name, folder }: Assignment): ProjectRules {
  const file = pathOf(folder, PROJECT_RULES_FILE);
  if (host().files.exists(file)) return readSettings(file, projectRulesSchema);
  throw new Error(
    `${name} is graded by its project's ESLint rules, and spec/${name}/${PROJECT_RULES_FILE} is missing. The instructor's verify writes it.`,
  );
}

/** What a file that a student adds to this folder is listed as. */
export function anyFileLike(file: string): string {
  return path.join(path.dirname(file), `*${path.extname(file)}`);
}

/** A file in a new folder has the rules of the folder around that. */
export function projectRulesFor({ groups }: ProjectRules, file: string): RulesOfFile {
  const parts = file.split("/");
  const above = parts.map((_, up) => path.join(...parts.slice(0, -1 - up), path.basename(file)));
  const group = [file, ...above.map(anyFileLike)]
    .map((name) => groups.find(({ files }) => files.includes(name)))
    .find(Boolean);
  const { rules = {}, languageOptions } = group ?? {};
  const categoryOf = Object.fromEntries(
    Object.keys(rules).map((id) => [
      id,
      CATEGORIES.find(([, name]) => name.test(id))?.[0] ?? "structure",
    ]),
  );
  return { rules, categoryOf, languageOptions };
}
