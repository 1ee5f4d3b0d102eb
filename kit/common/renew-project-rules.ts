// Asks ESLint what a project's own configuration says of each file, and keeps the answer in the spec.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ESLint, Linter } from "eslint";
import { grouped, InputError, messageOf, readText } from "../../grader/base";
import { anyFileLike, isCode, isEdition, PROJECT_RULES_FILE, requiredFiles } from "../../grader";
import type { Assignment, ProjectRules } from "../../grader";
import { forUser, writeWhole } from "../../grader/node";
import { NPM } from "../setup/programs.js";
import { jsonFile } from "./file-map";
import { isKnownCourse } from "./known-courses";
import { remark } from "./output";

const FLAT = /^eslint\.config\.[cm]?[jt]s$/;
const ESLINTRC = /^\.eslintrc(\.(c?js|json|ya?ml))?$/;

/** ESLint's own rules, and those of the two plugins that the grader has. */
const IS_KNOWN = /^(@stylistic\/|@typescript-eslint\/)?[^/]+$/;

const load = createRequire(__filename);

function fromEslintrc(folder: string, config: Linter.LegacyConfig): Linter.Config[] {
  const { FlatCompat } = load("@eslint/eslintrc") as typeof import("@eslint/eslintrc");
  const { configs } = load("@eslint/js") as typeof import("@eslint/js");
  const compat = new FlatCompat({
    baseDirectory: folder,
    recommendedConfig: { rules: configs.recommended.rules },
    allConfig: { rules: configs.all.rules },
  });
  return [{ files: ["**/*.{js,cjs,mjs,ts,cts,mts}"] }, ...compat.config(config)];
}

function eslintFor({ course, name, project }: Assignment): ESLint {
  const { ESLint: Engine } = load("eslint") as typeof import("eslint");
  const cwd = path.join(course, "starter", name);
  const [flat, eslintrc] = [FLAT, ESLINTRC].map((kind) =>
    project.files.find((file) => kind.test(file)),
  );
  if (flat) return new Engine({ cwd, overrideConfigFile: flat });
  const manifest = project.files.includes("package.json")
    ? readText(path.join(cwd, "package.json"))
    : "{}";
  const { eslintConfig } = JSON.parse(manifest) as { eslintConfig?: Linter.LegacyConfig };
  const config = eslintrc ? { extends: path.join(cwd, eslintrc) } : eslintConfig;
  if (!config) throw new Error("it has no eslint.config.js, and no .eslintrc");
  return new Engine({ cwd, overrideConfigFile: true, baseConfig: fromEslintrc(cwd, config) });
}

async function rulesOf(assignment: Assignment): Promise<ProjectRules> {
  const eslint = eslintFor(assignment);
  const own = [...new Set([...assignment.project.files, ...requiredFiles(assignment)])].filter(
    isCode,
  );
  const files = [...new Set([...own, ...own.map(anyFileLike)])];
  const leftOut = new Set<string>();
  const settings = new Map<string, string>();
  for (const file of files) {
    const config = (await eslint.calculateConfigForFile(file.replace("*", "added"))) as
      Linter.Config | undefined;
    const { globals, sourceType, ecmaVersion } = config?.languageOptions ?? {};
    const on = Object.entries(config?.rules ?? {}).filter(
      ([, setting]) => [setting].flat()[0] !== 0,
    );
    for (const [id] of on) if (!IS_KNOWN.test(id)) leftOut.add(id);
    const rules = Object.fromEntries(on.filter(([id]) => IS_KNOWN.test(id)));
    const languageOptions = { globals, sourceType, ecmaVersion };
    settings.set(file, JSON.stringify({ rules, languageOptions }));
  }
  const groups = [...grouped(files, (file) => settings.get(file) as string)].map(
    ([setting, names]) =>
      ({ files: names, ...JSON.parse(setting) }) as ProjectRules["groups"][number],
  );
  return { formatVersion: 1, leftOut: [...leftOut].sort(), groups };
}

/** @throws InputError if the configuration cannot be read */
export async function renewProjectRules(assignment: Assignment): Promise<void> {
  const { course, name, folder, style } = assignment;
  // An edition has the rules, and none of the configuration's packages.
  if (style !== "project" || isEdition(course) || !isKnownCourse(course)) return;
  const rules = await rulesOf(assignment).catch((error: unknown) => {
    const advice = `If it needs a package, add that to the course: ${NPM} install --save-exact --ignore-scripts PACKAGE`;
    throw new InputError(
      `${name} asks for style points by its own ESLint configuration, which cannot be read from starter/${name}/: ${messageOf(error).split("\n")[0]}\n${advice}`,
    );
  });
  const [file, bytes] = [path.join(folder, PROJECT_RULES_FILE), jsonFile(rules)];
  if (fs.existsSync(file) && readText(file) === bytes.toString()) return;
  writeWhole(file, bytes);
  remark(`Wrote ${forUser(file)}. Keep it with the course.`);
}
