import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { readText, readTexts } from "../../grader/base/files";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import type { Graded, SourceFile } from "../../grader/result";
import {
  flawsAsSolution,
  flawsAsSpecimen,
  flawsAsStarter,
} from "../../kit/authoring/verify/expectations";
import { edited, loadSpecimens } from "../../kit/authoring/verify/specimens";
import { answer, bullseye, sharedGrader, IN_OWN_COURSE } from "../support/kit";
import { copyOfCourse } from "../support/variable-course";

/** The specimens are some whose code or hints hold a value. A whole `verify` would take minutes. */
const YEARS = [
  {
    name: "darts",
    settings: ["minRadius=30", "ringPoints=100,40,20,5", "darts=4"],
    lost: ["clamping-narrows", "scoring-points", "game-darts"],
    lesson: "06-darts-game.ipynb",
    picture: "game.png",
    specimens: [
      "one dart, tossed four times",
      "no clamping",
      "a radius of exactly 30 refused",
      "the minimum taken as a diameter",
      "clamping fitted to the visible cases",
      "the points of every circle added up",
      "35 points for 40",
      "three darts",
      "the total drawn before the darts",
    ],
  },
  {
    name: "snake",
    settings: ["maxChoice=60", "foodBonus=10", "start=8,20"],
    lost: ["settings-refuses", "settings-value", "playing-start"],
    lesson: "09b-snake-whole-game.ipynb",
    picture: "replay.gif",
    specimens: ["60 refused", "points that drift", "points rounded to the nearest"],
  },
];

test.each(YEARS)("$name follows its new values, and last year's answer fails", async (year) => {
  const cwd = copyOfCourse();
  const picture = () =>
    fs.readFileSync(path.join(cwd, "spec", year.name, "pictures", year.picture), "base64");
  const oldPicture = picture();
  expect(bullseye(["vary", year.name, ...year.settings], { cwd, env: IN_OWN_COURSE }).status).toBe(
    0,
  );
  const lesson = readText(path.join(cwd, "notebooks", year.lesson));
  expect([lesson.includes(oldPicture), lesson.includes(picture())]).toEqual([false, true]);

  const assignment = loadAssignment(loadCourse(cwd), year.name);
  const grade = async (files: SourceFile[]) =>
    (await sharedGrader().gradeHandIn({ assignment, files, notes: [] })) as Graded;
  const solution = readTexts(path.join(cwd, "solution", year.name));
  expect(flawsAsSolution(await grade(solution))).toEqual([]);
  expect(flawsAsStarter(await grade(assignment.starter))).toEqual([]);
  const { checks } = await grade(answer(year.name));
  const failed = checks.filter(({ status, hidden }) => status === "failed" && !hidden);
  expect(failed.map(({ id }) => id)).toEqual(expect.arrayContaining(year.lost));

  const specimens = loadSpecimens(assignment).filter(({ name }) => year.specimens.includes(name));
  expect(specimens).toHaveLength(year.specimens.length);
  for (const specimen of specimens) {
    const flaws = flawsAsSpecimen(specimen, await grade(edited(solution, specimen)));
    expect([specimen.name, flaws]).toEqual([specimen.name, []]);
  }
});
