// In place of the package readline-sync, which needs a real terminal. A key is typed as a line.
import { ask } from "../terminal/reader";

interface Options {
  prompt?: string;
  defaultInput?: string;
  keepWhitespace?: boolean;
  limit?: unknown;
  limitMessage?: string;
  caseSensitive?: boolean;
  guide?: boolean;
  cancel?: string | boolean;
}

const KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const usual: Options = { prompt: "> ", limitMessage: "Input another, please." };

function meets(answer: string, limit: unknown, { caseSensitive }: Options): boolean {
  if (typeof limit === "function") return Boolean((limit as (text: string) => unknown)(answer));
  if (limit instanceof RegExp) return limit.test(answer);
  const plain = (text: string): string => (caseSensitive ? text : text.toLowerCase());
  return plain(String(limit)) === plain(answer);
}

function question(text: string = "", own: Options = {}): string {
  const options = { ...usual, ...own };
  const limits = [options.limit ?? []].flat();
  const choices = limits.filter((limit) => /string|number/.test(typeof limit));
  const advice = choices.length > 0 && !own.limitMessage ? ` [${choices.join("/")}]` : "";
  for (let before = ""; ; before = `${options.limitMessage}${advice}\n`) {
    const line = ask(before + text) ?? "";
    const answer = (options.keepWhitespace ? line : line.trim()) || (options.defaultInput ?? "");
    if (limits.length === 0 || limits.some((limit) => meets(answer, limit, options))) return answer;
  }
}

function numberQuestion(parse: (text: string) => number): typeof questionInt {
  const limit = (answer: string): boolean => !Number.isNaN(parse(answer));
  return (text, options) =>
    parse(question(text, { limitMessage: "Input valid number, please.", ...options, limit }));
}

const questionInt: (text?: string, options?: Options) => number = numberQuestion((text) =>
  parseInt(text, 10),
);

/** Keys that are not allowed are passed over. */
function keyIn(text: string = "", { limit }: Options = {}): string {
  const ranges = String((limit as string | undefined) ?? "").replace(/\$<(\w-\w)>/g, "$1");
  const allowed = new RegExp(ranges ? `[${ranges.replace(/[\\\]^]/g, "\\$&")}]` : "", "i");
  for (let shown = text; ; shown = "") {
    const key = (ask(shown) ?? "").slice(0, 1);
    if (allowed.test(key)) return key;
  }
}

function guided(text: string, keys: string, { guide }: Options = {}): string {
  return guide === false || !text ? text : `${text.replace(/\s*:?\s*$/, "")} ${keys}`;
}

function keyInYN(text: string = "Are you sure? ", options?: Options): boolean | string {
  const key = keyIn(guided(text, "[y/n]: ", options), options).toLowerCase();
  return key === "y" || key === "n" ? key === "y" : key;
}

function keyInSelect(items: unknown[], text?: string, options: Options = {}): number {
  const keys = [...KEYS.slice(0, items.length)];
  const cancel = options.cancel === false ? [] : ["0"];
  const cancelText = typeof options.cancel === "string" ? options.cancel : "CANCEL";
  const list = [
    ...items.map((item, at) => `[${keys[at]}] ${String(item).trim()}\n`),
    ...cancel.map((key) => `[${key}] ${cancelText}\n`),
  ];
  const runs = [keys.slice(0, 9), keys.slice(9), cancel].filter((run) => run.length > 0);
  const guide = runs.map((run) => (run.length > 3 ? `${run[0]}...${run.at(-1)}` : run.join(", ")));
  const joint = items.length > 3 ? " / " : ", ";
  const asking = guided(text ?? "Choose one from list: ", `[${guide.join(joint)}]: `, options);
  const key = keyIn(`\n${list.join("")}\n${asking}`, { limit: [...keys, ...cancel].join("") });
  return keys.indexOf(key.toUpperCase());
}

module.exports = {
  ...{ question, questionInt, questionFloat: numberQuestion(parseFloat) },
  ...{ keyIn, keyInYN, keyInSelect },
  prompt: (options?: Options): string => question(options?.prompt ?? usual.prompt, options),
  keyInYNStrict: (text?: string, options?: Options): unknown =>
    keyInYN(text, { ...options, limit: "yn" }),
  keyInPause: (text: string = "Continue...", options?: Options): void =>
    void keyIn(guided(text, "(Hit any key)", options)),
  setDefaultOptions: (options: Options): Options => Object.assign(usual, options),
};
