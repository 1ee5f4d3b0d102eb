// Which lint rules apply to an assignment, and the category of each.
import picomatch from "picomatch";
import * as v from "valibot";
import { kitFile, pathOf } from "../base/files";
import { fields, readSettings } from "../base/settings-file";
import type { Assignment } from "../course/assignment";
import { host } from "../host";
import { loadProjectRules, projectRulesFor } from "./project-rules";

const patterns = v.union([v.string(), v.array(v.string())], "a pattern or a list of patterns");
const rulesSchema = v.optional(v.record(v.string(), v.unknown(), "an object of ESLint rules"), {});
const categoriesSchema = v.optional(
  v.record(v.string(), v.array(v.string()), "an object that lists each category's rules"),
  {},
);

const eslintrcSchema = v.object({
  settings: v.optional(v.object({ categories: categoriesSchema }), {}),
  overrides: v.optional(
    v.array(
      v.object({ files: patterns, excludedFiles: v.optional(patterns, []), rules: rulesSchema }),
    ),
    [],
  ),
});

const styleSchema = fields({ rules: rulesSchema, categories: categoriesSchema });

type Layer = v.InferOutput<typeof styleSchema>;

export interface StyleRules {
  /** With their ESLint settings. */
  rules: Record<string, unknown>;
  categoryOf: Record<string, string>;
  /** The rules whose settings are still the kit's, which its own lint has validated. */
  unchanged: string[];
  /** Of a project's own configuration: its globals, and its kind of JavaScript. */
  languageOptions?: object;
}

/** What an .eslintrc.json says of a file in work/<assignment>/. */
function layersIn(eslintrc: string, assignment: string): Layer[] {
  const { settings, overrides } = readSettings(eslintrc, eslintrcSchema);
  const file = `work/${assignment}/File.ts`;
  const applying = overrides.filter(
    ({ files, excludedFiles }) => picomatch(files)(file) && !picomatch(excludedFiles)(file),
  );
  return [
    { rules: {}, categories: settings.categories },
    ...applying.map(({ rules }) => ({ rules, categories: {} })),
  ];
}

/** The kit's rules, then the course's, then those of the given code, and last the assignment's own. */
export function styleRules({
  name,
  course,
  folder,
  given,
  style,
}: Pick<Assignment, "name" | "course" | "folder" | "given" | "style">): StyleRules {
  const { exists } = host().files;
  const [kitEslintrc, eslintrc] = [kitFile(".eslintrc.json"), pathOf(course, ".eslintrc.json")];
  const kitLayers = layersIn(kitEslintrc, name);
  const folders = [...given.map((game) => pathOf(course, "games", game)), folder];
  const styleFiles = folders.map((each) => pathOf(each, "style.json"));
  const layers = [
    ...kitLayers,
    ...(eslintrc !== kitEslintrc && exists(eslintrc) ? layersIn(eslintrc, name) : []),
    ...styleFiles.filter(exists).map((file) => readSettings(file, styleSchema)),
  ];
  const settings = new Map(layers.flatMap(({ rules }) => Object.entries(rules)));
  const rules = Object.fromEntries(settings);
  const isOn = (id: string): boolean => !["off", 0].includes([rules[id]].flat()[0] as string);
  const categoryOf = Object.fromEntries(
    layers
      .flatMap(({ categories }) => Object.entries(categories))
      .flatMap(([category, ids]) => ids.map((id) => [id, category])),
  );
  const unlisted = Object.keys(rules).find((id) => isOn(id) && !(id in categoryOf));
  if (unlisted)
    throw new Error(`The rule ${unlisted} is on for ${name}, but "categories" does not list it.`);
  const isChosen = (id: string): boolean =>
    !Array.isArray(style) || style.some((category) => category === categoryOf[id]);
  for (const id of Object.keys(rules)) if (style === "off" || !isChosen(id)) rules[id] = "off";
  const unchanged = kitLayers
    .flatMap((layer) => Object.entries(layer.rules))
    .filter(([id, setting]) => JSON.stringify(setting) === JSON.stringify(rules[id]))
    .map(([id]) => id);
  return { rules, categoryOf, unchanged };
}

/** A project's own configuration may give each file other rules. */
export function rulesByFile(assignment: Assignment): (file: string) => StyleRules {
  if (assignment.style === "project") {
    const ofProject = loadProjectRules(assignment);
    return (file) => ({ ...projectRulesFor(ofProject, file), unchanged: [] });
  }
  const rules = styleRules(assignment);
  return () => rules;
}
