// Reads the course's rules from .eslintrc.json, and loads only those: a whole plugin takes longer to load than to run.
import path from "node:path";
import type { ESLint, Linter, Rule } from "eslint";
import picomatch from "picomatch";
import * as v from "valibot";
import { inPackage } from "../node/paths";
import { readSettings } from "../base/settings-file";
import { rules as ownRules } from "./plugin";

const patterns = v.union([v.string(), v.array(v.string())], "a pattern or a list of patterns");

const eslintrcSchema = v.object({
  settings: v.object({
    categories: v.record(
      v.string(),
      v.array(v.string()),
      "an object that lists each category's rules",
    ),
  }),
  overrides: v.array(
    v.object({
      files: patterns,
      excludedFiles: v.optional(patterns, []),
      rules: v.optional(v.record(v.string(), v.unknown()), {}),
    }),
  ),
});

export interface CourseRules {
  rules: Linter.RulesRecord;
  plugins: Record<string, ESLint.Plugin>;
  categoryOf: Record<string, string>;
}

function ruleFile(plugin: string, name: string): Rule.RuleModule {
  const folder = path.dirname(require.resolve(`${plugin}/eslint-plugin/package.json`));
  return (require(path.join(folder, "dist", "rules", `${name}.js`)) as { default: Rule.RuleModule })
    .default;
}

/** The rules that apply to a file in work/<assignment>/. */
export function courseRules(assignment: string): CourseRules {
  const { settings, overrides } = readSettings(inPackage(".eslintrc.json"), eslintrcSchema);
  const file = `work/${assignment}/File.ts`;
  const applying = overrides.filter(
    ({ files, excludedFiles }) => picomatch(files)(file) && !picomatch(excludedFiles)(file),
  );
  const rules = Object.assign(
    {},
    ...applying.map((override) => override.rules),
  ) as Linter.RulesRecord;
  const categoryOf = Object.fromEntries(
    Object.entries(settings.categories).flatMap(([category, ids]) =>
      ids.map((id) => [id, category]),
    ),
  );
  const plugins: CourseRules["plugins"] = {
    bullseye: { rules: ownRules as unknown as ESLint.Plugin["rules"] },
  };
  for (const [id, setting] of Object.entries(rules)) {
    if (["off", 0].includes([setting].flat()[0] as string)) delete rules[id];
    else if (!(id in categoryOf))
      throw new Error(
        `.eslintrc.json turns on ${id} for students, but settings.categories does not list it.`,
      );
    else if (id.startsWith("@")) {
      const [plugin, name] = id.split("/");
      plugins[plugin] = { rules: { ...plugins[plugin]?.rules, [name]: ruleFile(plugin, name) } };
    }
  }
  return { rules, plugins, categoryOf };
}
