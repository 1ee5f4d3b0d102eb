// Reads an assignment's tests and its answer, to say what they need and what of that is not here.
import { pathOf } from "../base/files";
import type { Source } from "../compile/sources";
import { emit } from "../compile/translate";
import { testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isOfPackage, specifierOf, VITEST_EXPECT } from "../packages/names";
import { needOf } from "../packages/needs";
import { importObstacles } from "./import-obstacles";
import type { ProjectObstacle, Survey } from "./obstacles";
import { translateTests } from "./translate-tests";

function obstaclesIn(source: Source, assignment: Assignment): ProjectObstacle[] {
  const isStarters = assignment.starter.some(
    ({ name, text }) => name === source.name && text === source.text,
  );
  const file = pathOf(isStarters ? "starter" : "solution", assignment.name, source.name);
  const found = importObstacles(emit(source, assignment, true), source.text, assignment);
  return found.map((obstacle) => ({ ...obstacle, file, isInTests: false }));
}

/** @param sources the answer's files */
export function surveyOf(assignment: Assignment, sources: Source[]): Survey {
  if (testFiles(assignment).length === 0) return { obstacles: [], packages: [] };
  const { modules, obstacles } = translateTests(assignment);
  const own = sources.filter(({ isGiven }) => !isGiven);
  const packages = [...modules.filter(({ map }) => map), ...own]
    .flatMap(({ imports }) => Object.values(imports).filter(isOfPackage))
    .map(specifierOf)
    .filter((specifier) => !needOf(specifier) && specifier !== VITEST_EXPECT);
  return {
    obstacles: [...obstacles, ...own.flatMap((source) => obstaclesIn(source, assignment))],
    packages: [...new Set(packages)].sort(),
  };
}
