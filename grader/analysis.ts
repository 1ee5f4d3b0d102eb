// The stages that read code without running it: TypeScript, then ESLint on the same program.
import type ts from "typescript";
import { settingsFolder } from "./compile/options";
import { createProgram, isTypeScript, programFor } from "./compile/program";
import { reachableSources } from "./compile/sources";
import type { Source } from "./compile/sources";
import { translate } from "./compile/translate";
import type { Translation } from "./compile/translation";
import { typeCheck } from "./compile/type-check";
import { lackingPackagesIn, mayLackSomething, unavailableIn } from "./compile/unavailable";
import { requiredFiles, specFiles } from "./course/assignment";
import { isJavaScript } from "./course/project/file-kinds";
import type { CodeMap, MapRequest } from "./explain/code-map";
import { asTask } from "./host";
import type { HandIn } from "./intake/hand-in";
import { isMarkup } from "./pages/asks";
import { libraryOfPages } from "./pages/page-library";
import { GRADERS_PER_COMPILER } from "./processes/worker";
import { withoutNamesOfPrograms } from "./programs/offered";
import type { CompileError, Unavailable } from "./result";
import type { Trial, TrialRequest } from "./student-tests/trial";
import type { Lint } from "./style/lint";
import type { Survey } from "./test-runner/obstacles";
import type { TestCode } from "./test-runner/suite";
import { surveyOf } from "./test-runner/survey";
import { translateTests } from "./test-runner/translate-tests";
import type { Instrumented, InstrumentRequest } from "./trace/protocol";

interface Work {
  key: string;
  sources: Source[];
  program?: ts.Program;
}

let latest: Work[] = [];

/** A hand-in's three stages share their work. Another grader's may come between them. */
function workOn(handIn: HandIn): Work {
  const key = JSON.stringify([handIn.assignment.folder, handIn.files, handIn.tooLarge]);
  const work = latest.find((each) => each.key === key) ?? {
    key,
    sources: reachableSources(handIn),
  };
  latest = [work, ...latest.filter((each) => each !== work)].slice(0, GRADERS_PER_COMPILER);
  return work;
}

export function sourcesOf(handIn: HandIn): Source[] {
  return workOn(handIn).sources;
}

export function programOf(handIn: HandIn): ts.Program {
  const work = workOn(handIn);
  return (work.program ??= programFor(settingsFolder(handIn.assignment), work.sources));
}

export const analysis = {
  translate(handIn: HandIn): Translation {
    const translation = asTask("compiling", () =>
      translate(handIn.assignment, workOn(handIn).sources),
    );
    if (!handIn.assignment.project.hasPages) return translation;
    return {
      ...translation,
      pageFiles: handIn.files.filter(({ name }) => isMarkup(name) || isJavaScript(name)),
      pageLibrary: libraryOfPages(handIn),
    };
  },

  translateTests({ assignment }: HandIn): TestCode {
    return translateTests(assignment);
  },

  async translateTrial(request: TrialRequest): Promise<Trial> {
    const { translateTrial } = await import("./student-tests/translate-trial");
    return asTask("compiling", () => translateTrial(request));
  },

  async instrument({ handIn, files }: InstrumentRequest): Promise<Instrumented> {
    const { translateTraced } = await import("./trace/instrument/translate-traced");
    const sources = workOn(handIn).sources.filter(({ name }) => files.includes(name));
    return asTask("compiling", () => translateTraced(handIn, sources));
  },

  typeCheck(handIn: HandIn): CompileError[] {
    const isMissing = (name: string): boolean => handIn.files.every((file) => file.name !== name);
    const missing = requiredFiles(handIn.assignment).filter(isMissing);
    return asTask("compiling", () => {
      const { sources } = workOn(handIn);
      // JavaScript is only parsed, which needs none of the compiler's libraries.
      const program = sources.some(isTypeScript)
        ? programOf(handIn)
        : createProgram(settingsFolder(handIn.assignment), sources);
      return typeCheck(program, sources, missing);
    });
  },

  findUnavailable(handIn: HandIn): Unavailable[] {
    const { assignment } = handIn;
    const hasCanvas = specFiles(assignment).length > 0;
    const { sources } = workOn(handIn);
    const { hasPages } = assignment.project;
    const isProgram = assignment.program !== undefined;
    const mayLack = (source: Source): boolean =>
      mayLackSomething(
        isProgram ? { ...source, text: withoutNamesOfPrograms(source.text) } : source,
        hasPages,
      );
    return asTask("compiling", () => [
      ...(hasCanvas ? [] : lackingPackagesIn(sources, assignment)),
      ...(sources.some(mayLack)
        ? unavailableIn(programOf(handIn), sources, hasCanvas, isProgram, hasPages)
        : []),
    ]);
  },

  /** @param solved the starter with its solution, or alone */
  survey(solved: HandIn): Survey {
    return surveyOf(solved.assignment, workOn(solved).sources);
  },

  async mapCode(request: MapRequest): Promise<CodeMap> {
    const { mapCode } = await import("./explain/reading/map-code");
    return asTask("compiling", () => mapCode(request));
  },

  /** ESLint is loaded on first use, since a single step's check needs none. */
  async lint(handIn: HandIn): Promise<Lint> {
    const lint = (await import("./style/lint")).linterFor(handIn.assignment);
    return asTask("linting", () => lint(programOf(handIn), workOn(handIn).sources));
  },
};
