// Tells the instructor what was found in their project, and where it went.
import { counted, listed, oneLine } from "../../../grader/base";
import { isInside } from "../../../grader";
import type { Assignment } from "../../../grader";
import { listNotice } from "../../common/list-notice";
import { isTest } from "../release/private-files";
import type { BroughtIn, Exercise } from "./bring-in";
import type { LeftOut } from "./sort-files";

const MOST_NAMED = 8;

const WHY_LEFT_OUT: Record<LeftOut, string> = {
  solution: "Kept from students, as they are part of a solution",
  secret: "Left out, as their names sound private",
  ignored: "Left out, as .gitignore names them",
  tool: "Left out, as they are tools' own files, which grading does not need",
};

function some(files: string[]): string[] {
  if (files.length <= MOST_NAMED) return files;
  return [...files.slice(0, MOST_NAMED - 1), `${files.length - MOST_NAMED + 1} more`];
}

function aboutOne(
  { name, starter, solution, hiddenTests }: Exercise,
  { project }: Assignment,
): string[] {
  return [
    `Added ${name} to course.json.`,
    `  starter/${name}/ has ${counted(starter.size, "file")}, which students get.`,
    ...listNotice(`  Its tests, for ${project.runner}`, some(project.tests)),
    ...listNotice(`  solution/${name}/ has the files that differ`, some([...solution.keys()])),
    ...listNotice(`  spec/${name}/ has these as hidden tests`, some([...hiddenTests.keys()])),
  ];
}

function aboutFinishedTests({ name, solution }: Exercise): string[] {
  const tests = [...solution.keys()].filter(isTest);
  if (tests.length === 0) return [];
  const settings = `{ "formatVersion": 1, "studentTests": ${JSON.stringify(tests)} }`;
  return [
    `The solution has more tests than the starter in ${listed(tests)}. If students are to write these, put ${settings} in spec/${name}/assignment.json.`,
  ];
}

function aboutMany(exercises: Exercise[], assignments: Assignment[]): string[] {
  const rows = exercises.map(({ name, folder, solution }, index) => {
    const { tests, runner } = assignments[index].project;
    const parts = [
      `${counted(tests.length, "test file")} for ${runner}`,
      solution.size > 0 ? "a solution" : "no solution",
    ];
    return `  ${name}, from ${folder}/: ${listed(parts)}`;
  });
  return [`Added ${exercises.length} assignments to course.json, one for each exercise:`, ...rows];
}

export function accountOf(
  { exercises, leftOut, links, outside }: BroughtIn,
  assignments: Assignment[],
): string[] {
  const isOfExercise = (file: string): boolean =>
    exercises.length === 1 || exercises.some(({ folder }) => isInside(file, folder));
  const leftOutFor = (reason: string): string[] =>
    [...leftOut]
      .filter(([file, why]) => why === reason && isOfExercise(file))
      .map(([file]) => file);
  const tops = outside.map((file) => file.replace(/\/.*/, "/"));
  return [
    ...(exercises.length === 1
      ? aboutOne(exercises[0], assignments[0])
      : aboutMany(exercises, assignments)),
    ...exercises.flatMap(aboutFinishedTests),
    ...Object.entries(WHY_LEFT_OUT).flatMap(([reason, why]) =>
      listNotice(why, some(leftOutFor(reason))),
    ),
    ...listNotice("Left out, as they are links", some(links)),
    ...listNotice(
      "What belongs to no exercise with tests is left out of",
      some([...new Set(tops)]),
    ),
  ].map(oneLine);
}
