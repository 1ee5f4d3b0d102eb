// Which files of a starter serve its tests, and so run with the tests' rights and never from a hand-in.
import type { SourceFile } from "../../result";
import { declaresTests, isAmongTests, isCode, isConfiguration } from "./file-kinds";
import { filesImportedBy, importsIn } from "./imports";
import type { Alias } from "./imports";

const OF_TESTS = /^(@jest\/globals|vitest|mocha|chai|sinon|node:test)$/;

function usesRunner({ text }: SourceFile): boolean {
  const calls = /^\s*expect\(.*\)\.(to|not)|\b(jest|vi)\.(fn|spyOn)\(/m;
  return (
    declaresTests(text) || calls.test(text) || importsIn(text).some((each) => OF_TESTS.test(each))
  );
}

/** @param answerFiles are the student's, even where they check themselves with chai */
export function supportAmong(
  starter: SourceFile[],
  { tests, setup, aliases }: { tests: string[]; setup: string[]; aliases: Alias[] },
  answerFiles: string[],
): string[] {
  const names = starter.map(({ name }) => name);
  const importsOf = (name: string): string[] =>
    isCode(name) ? filesImportedBy(starter[names.indexOf(name)], names, aliases) : [];
  const isPlaced = (name: string): boolean => isAmongTests(name) || setup.includes(name);
  // A helper may lie anywhere. It is known by using the runner, or by handing on a file that does.
  const helpers = new Map<string, boolean>();
  const isHelper = (name: string): boolean => {
    if (helpers.has(name)) return helpers.get(name) as boolean;
    if (answerFiles.includes(name) && !tests.includes(name)) return false;
    const file = starter[names.indexOf(name)];
    const isOwn = isCode(name) && !isConfiguration(name) && usesRunner(file);
    const handsOn =
      /(^|\/)index\.\w+$/.test(name) && name.includes("/") && !name.startsWith("src/");
    helpers.set(name, isOwn);
    const leadsToOne = importsOf(name).filter(isHelper).length > 0;
    helpers.set(name, isOwn || (handsOn && leadsToOne));
    return helpers.get(name) as boolean;
  };
  [...tests, ...names.filter((name) => setup.includes(name))].forEach(isHelper);
  return names.filter((name) => !tests.includes(name) && (isPlaced(name) || helpers.get(name)));
}
