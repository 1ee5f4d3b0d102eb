// Which test runner a project uses, and what its configuration says, in one form for all runners.
import path from "path-browserify";
import type { Environment } from "../../pages/protocol";
import type { SourceFile } from "../../result";
import { isCode } from "./file-kinds";
import { importsIn } from "./imports";
import type { Alias } from "./imports";
import { asSettings, asTexts, settingsIn } from "./static-settings";
import type { Settings } from "./static-settings";

export type Runner = "jest" | "vitest" | "mocha" | "node:test";

export interface RunnerSettings {
  /** Whether the runner would take a file for a test. Undefined where its configuration does not say. */
  includes?: (file: string) => boolean;
  excludes?: (file: string) => boolean;
  /** What is imported before each test file. */
  setup: string[];
  aliases?: Alias[];
  /** Such as "node" or "jsdom". */
  environment?: string;
  environmentOptions?: Environment;
  timeoutMs?: number;
  /** The methods of `jest` that are called before each test, such as "clearAllMocks". */
  beforeEach?: string[];
}

const RUNNERS: [runner: Runner, command: RegExp, configuration?: RegExp][] = [
  ["vitest", /\bvitest\b/, /^vitest\.config\./],
  ["mocha", /\b_?mocha\b/, /^\.mocharc\./],
  ["jest", /\bjest\b/, /^jest\.config\./],
  ["node:test", /\s--test\b/],
];

/** Options on a command line that are followed by a value. */
const TAKES_VALUE =
  /^(-[rRtugfOsp]|--(require|import|loader|file|reporter(-options?)?|timeout|ui|f?grep|slow|ignore|exclude|extension|config|test-[\w-]+))$/;

/** Packages that only teach a runner TypeScript, or change how it prints. */
const NEEDLESS_SETUP = /^(ts-node|tsx|esm|@babel|babel|@swc|esbuild|source-map-support|core-js)\b/;

function testScript(manifest: Settings): string {
  const scripts = asSettings(manifest.scripts);
  const script = asTexts(scripts.test).join();
  return script.replace(/npm run ([\w:-]+)/g, (_, name: string) => asTexts(scripts[name]).join());
}

/** @param tests the files that look like tests */
export function runnerOf(files: SourceFile[], manifest: Settings, tests: SourceFile[]): Runner {
  const imported = tests.flatMap(({ text }) => importsIn(text));
  const packages = {
    ...asSettings(manifest.dependencies),
    ...asSettings(manifest.devDependencies),
  };
  const signs: ((entry: (typeof RUNNERS)[number]) => boolean)[] = [
    ([runner]): boolean => imported.includes(runner === "jest" ? "@jest/globals" : runner),
    ([, command]): boolean => command.test(testScript(manifest)),
    ([, , configuration]): boolean => files.some(({ name }) => configuration?.test(name)),
    ([runner]): boolean => runner in packages,
    ([runner]): boolean => runner === "mocha" && imported.includes("chai"),
    ([runner]): boolean =>
      runner === "mocha" && tests.some(({ text }) => /^\s*(before|context|suite)\(/m.test(text)),
  ];
  return signs.map((sign) => RUNNERS.find(sign)?.[0]).find(Boolean) ?? "jest";
}

function inProject(place: string): string {
  return place.replace(/^(<rootDir>\/?|\.\/)/, "");
}

function matcherOf(globs: string[]): ((file: string) => boolean) | undefined {
  if (globs.length === 0) return undefined;
  const picomatch = require("picomatch/posix") as typeof import("picomatch");
  const patterns = globs.map((glob) => inProject(glob.replace(/^!/, "")) || "**");
  const [wanted, ignore] = [false, true].map((isNegated) =>
    patterns.filter((_, index) => globs[index].startsWith("!") === isNegated),
  );
  return picomatch(wanted, { ignore });
}

/** The words that follow the runner's name in the test script, by their option. Those of no option are under "spec". */
function argumentsOf(script: string, command: RegExp): Record<string, string[] | undefined> {
  const line = script.split(/&&|\|\||;/).find((part) => command.test(part)) ?? "";
  const words = (line.match(/"[^"]*"|'[^']*'|[^\s=]+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ""),
  );
  const rest = words.slice(words.findIndex((word) => command.test(` ${word}`)) + 1);
  const found: Record<string, string[]> = {};
  for (let index = 0; index < rest.length; index++) {
    const word = rest[index];
    const option = word.startsWith("-") ? word.replace(/^-+/, "") : "spec";
    (found[option] ??= []).push(TAKES_VALUE.test(word) ? (rest[++index] ?? "") : word);
  }
  return found;
}

function timeoutIn(value: unknown): number | undefined {
  const text = String([value].flat().at(-1));
  return parseFloat(text) * (/\ds$/.test(text) ? 1000 : 1) || undefined;
}

function mockHabits({ clearMocks, resetMocks, mockReset, restoreMocks }: Settings): string[] {
  const habits = {
    clearAllMocks: clearMocks,
    resetAllMocks: resetMocks ?? mockReset,
    restoreAllMocks: restoreMocks,
  };
  return Object.entries(habits).flatMap(([method, isOn]) => (isOn === true ? method : []));
}

function optionsOfPage({ url, html }: Settings): Environment | undefined {
  return url || html ? { url: asTexts(url).at(0), html: asTexts(html).at(0) } : undefined;
}

/** From the test script, from a configuration that is worked out as it runs, or from a jest so old that jsdom was its default. */
function impliedEnvironment(files: SourceFile[], manifest: Settings): string | undefined {
  const configuration = files.filter(({ name }) => /^(jest|vitest|vite)\.config\./.test(name));
  const written = [
    testScript(manifest),
    ...configuration.map(({ text }) => text.replace(/^\s*\/\/.*/gm, "")),
  ];
  const [, named] =
    /(?:--env(?:ironment)?[= ]|[eE]nvironment["']?:\s*["'])([\w-]+)/.exec(written.join("\n")) ?? [];
  const [version] = asTexts(
    asSettings(manifest.devDependencies).jest ?? asSettings(manifest.dependencies).jest,
  );
  const isOld = parseInt(version?.replace(/^\D+/, "")) < 27;
  const usesPage = (): boolean =>
    files.some(
      ({ name, text }) => isCode(name) && /\b(document|window|localStorage)\.\w/.test(text),
    );
  return named ?? (isOld && usesPage() ? "jsdom" : undefined);
}

function ofJest(files: SourceFile[], manifest: Settings): RunnerSettings {
  const settings = settingsIn(files, /^jest\.config\.\w+$/) ?? asSettings(manifest.jest);
  const root = inProject(asTexts(settings.rootDir).join()).replace(/^\.$/, "");
  const rooted = (place: string): string => place.replace("<rootDir>/", root && `${root}/`);
  const fitsAny = (patterns: string[], file: string): boolean =>
    patterns.some((each) =>
      new RegExp(each.replace("<rootDir>", `^${root && "/"}${root}`)).test(`/${file}`),
    );
  const expressions = asTexts(settings.testRegex);
  const roots = asTexts(settings.roots ?? "<rootDir>").map((each) =>
    path.join("/", root, inProject(each), "/"),
  );
  return {
    includes:
      expressions.length > 0
        ? (file): boolean => fitsAny(expressions, file)
        : matcherOf(asTexts(settings.testMatch).map(rooted)),
    excludes: (file) =>
      fitsAny(asTexts(settings.testPathIgnorePatterns), file) ||
      !roots.some((folder) => `/${file}`.startsWith(folder)),
    setup: [settings.setupFiles, settings.setupFilesAfterEnv].flatMap(asTexts).map(rooted),
    aliases: Object.entries(asSettings(settings.moduleNameMapper)).flatMap(([pattern, targets]) =>
      asTexts(targets)
        .filter((target) => target.startsWith("<rootDir>/"))
        .map((target): Alias => [pattern, rooted(target)]),
    ),
    environment: asTexts(settings.testEnvironment).at(0) ?? impliedEnvironment(files, manifest),
    environmentOptions: optionsOfPage({
      url: settings.testURL,
      ...asSettings(settings.testEnvironmentOptions),
    }),
    timeoutMs: timeoutIn(settings.testTimeout),
    beforeEach: mockHabits(settings),
  };
}

function escaped(text: string): string {
  return text.replace(/[.+?^${}()|[\]\\]/g, "\\$&");
}

function ofVitest(files: SourceFile[], manifest: Settings): RunnerSettings {
  const all =
    settingsIn(files, /^vitest\.config\.\w+$/) ?? settingsIn(files, /^vite\.config\.\w+$/) ?? {};
  const settings = asSettings(all.test);
  const aliases = { ...asSettings(asSettings(all.resolve).alias), ...asSettings(settings.alias) };
  return {
    includes: matcherOf(asTexts(settings.include)),
    excludes: matcherOf(asTexts(settings.exclude)),
    setup: asTexts(settings.setupFiles),
    aliases: Object.entries(aliases).flatMap(([name, target]) =>
      asTexts(target).map((place): Alias => [`^${escaped(name)}(/.*|)$`, `./${place}$1`]),
    ),
    environment: asTexts(settings.environment).at(0) ?? impliedEnvironment(files, manifest),
    environmentOptions: optionsOfPage(asSettings(asSettings(settings.environmentOptions).jsdom)),
    timeoutMs: timeoutIn(settings.testTimeout),
    beforeEach: mockHabits(settings),
  };
}

/** A word may be a file, a folder or a pattern. If none leads to a file, they were the values of options that we do not know. */
function matcherOfPlaces(
  places: string[],
  below: string,
  files: SourceFile[],
): RunnerSettings["includes"] {
  const matches = matcherOf(
    places.flatMap((place) => [place, `${place}.js`, path.join(place, below)]),
  );
  return files.some(({ name }) => matches?.(name)) ? matches : undefined;
}

function ofMocha(files: SourceFile[], manifest: Settings): RunnerSettings {
  const options = files.find(({ name }) => name === "test/mocha.opts")?.text ?? "";
  const sources: Settings[] = [
    asSettings(manifest.mocha),
    settingsIn(files, /^\.mocharc\.\w+$/) ?? {},
    argumentsOf(`mocha ${options}`, /mocha/),
    argumentsOf(testScript(manifest), /\b_?mocha\b/),
  ];
  const all = (...names: string[]): unknown[] =>
    sources.flatMap((source) => names.flatMap((name) => source[name] ?? []));
  const below = all("recursive").length > 0 ? "**/*" : "*";
  return {
    includes: matcherOfPlaces(asTexts(all("spec")), below, files),
    excludes: matcherOf(asTexts(all("ignore", "exclude"))),
    setup: asTexts(all("require", "r", "file")),
    timeoutMs: timeoutIn(all("timeout", "t")) ?? 2000,
  };
}

function ofNode(files: SourceFile[], manifest: Settings): RunnerSettings {
  const { spec = [] } = argumentsOf(testScript(manifest), /\s--test$|\s--test\s/);
  // Node's runner waits for ever, and here waiting takes no time.
  return { includes: matcherOfPlaces(spec, "**/*", files), setup: [], timeoutMs: 120_000 };
}

function aliasesOfTypeScript(files: SourceFile[]): Alias[] {
  const options = asSettings(settingsIn(files, /^tsconfig\.json$/)?.compilerOptions);
  const base = asTexts(options.baseUrl).join();
  return Object.entries(asSettings(options.paths)).flatMap(([pattern, targets]) =>
    asTexts(targets).map((target): Alias => [
      `^${escaped(pattern).replace("*", "(.*)")}$`,
      path.join(base, target.replace("*", "$$1")),
    ]),
  );
}

export function settingsOf(
  runner: Runner,
  files: SourceFile[],
  manifest: Settings,
): RunnerSettings {
  const read = { "jest": ofJest, "vitest": ofVitest, "mocha": ofMocha, "node:test": ofNode };
  const settings = read[runner](files, manifest);
  return {
    ...settings,
    setup: settings.setup.filter((specifier) => !NEEDLESS_SETUP.test(specifier)).map(inProject),
    aliases: [...(settings.aliases ?? []), ...aliasesOfTypeScript(files)],
  };
}
