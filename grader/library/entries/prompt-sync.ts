// In place of the package prompt-sync, which needs a real terminal.
import { ask } from "../terminal/reader";

interface Options {
  ask?: string;
  value?: string;
}

function prompt(first?: string | Options, second?: string | Options): string | null {
  const options = [first, second].find((each) => typeof each === "object") ?? {};
  const answer = ask(typeof first === "object" ? options.ask : first);
  const usual = typeof second === "string" ? second : options.value;
  return answer === "" ? (usual ?? "") : answer;
}

module.exports = (): object => Object.assign(prompt.bind(undefined), { hide: prompt });
