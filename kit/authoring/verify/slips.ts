// Slips in how a course's files are named and placed, which no grade would show.
import fs from "node:fs";
import path from "node:path";
import { cellTexts, pathOf, readText } from "../../../grader/base";
import { host } from "../../../grader";
import type { Assignment, Course, SourceFile } from "../../../grader";
import { linkTargets } from "../../common/links";
import { placeOfLink, proseOf } from "../../workspace/lesson-files";

const PICTURE = /^(?!\w+:|\/\/).*\.(png|jpe?g|gif|svg|webp)$/i;

/** A lesson whose name is misspelt belongs to no assignment, and so could be released too early. */
export function absentLessons({ entries, lessons }: Course, name: string): string[] {
  const listedLessons = entries.find((entry) => entry.name === name)?.lessons ?? [];
  return listedLessons
    .filter((lesson) => !lessons.includes(lesson))
    .map(
      (lesson) =>
        `course.json lists the lesson ${lesson}, but notebooks/ has no such file. Correct the name, or take it off the list.`,
    );
}

/** @param inWork the files that students get in work/ */
export function absentPictures(course: Course, lesson: string, inWork: string[]): string[] {
  const notebook = readText(pathOf(course.folder, "notebooks", lesson));
  return linkTargets(proseOf(notebook))
    .map(placeOfLink)
    .filter((place) => PICTURE.test(place) && !inWork.includes(place))
    .map(
      (place) =>
        `notebooks/${lesson} links to the picture ${place}, which students will not have. Put it in notebooks/, and link to it by its path from there, with the same capitals.`,
    );
}

/** JupyterLab saves only in work/, and it is easy to forget to copy a lesson back. */
export function editsLeftInWork({ folder }: Course, lesson: string): string[] {
  const [original, copy] = ["notebooks", "work"].map((place) => pathOf(folder, place, lesson));
  const savedAt = (file: string): number =>
    fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const cellsOf = (file: string): string =>
    (["markdown", "code"] as const)
      .flatMap((type) => cellTexts(readText(file), type))
      .filter((text) => text.trim() !== "")
      .join("\n");
  if (savedAt(copy) <= savedAt(original) || cellsOf(copy) === cellsOf(original)) return [];
  return [
    `You have edited work/${lesson}. If students should get those edits, copy it over notebooks/${lesson}.`,
  ];
}

export function misplacedSolutions(
  { name, project }: Assignment,
  solution: SourceFile[],
): string[] {
  const solved = solution.map((file) => file.name);
  const unsolved = project.files.filter((file) => !solved.includes(file));
  return solved
    .filter((file) => !project.files.includes(file) && !/(^|\/)index\.\w+$/.test(file))
    .flatMap((file) => {
      const meant = unsolved.find((other) => path.basename(other) === path.basename(file));
      return meant
        ? `The starter has no ${file}. If solution/${name}/${file} is the finished ${meant}, move it to solution/${name}/${meant}.`
        : [];
    });
}

/** Such tests, as Jasmine's often are, find the answer only because one page loads both. */
export function testsOfBrowserPage({ course, name, project }: Assignment): string[] {
  const inStarter = (file: string): string => pathOf(course, "starter", name, file);
  const loadsNothing = (test: string): boolean =>
    host().files.exists(inStarter(test)) &&
    !/\brequire\s*\(|^\s*import\b/m.test(readText(inStarter(test)));
  return project.files
    .filter((file) => /\.html?$/.test(file))
    .flatMap((page) =>
      linkTargets(readText(inStarter(page)))
        .map((target) => path.posix.join(path.posix.dirname(page), target))
        .filter((file) => project.tests.includes(file) && loadsNothing(file))
        .map(
          (test) =>
            `starter/${name}/${test} imports nothing, and finds the student's code only when ${page} is opened in a browser. Make the test require that code, and end the code with module.exports.`,
        ),
    );
}
