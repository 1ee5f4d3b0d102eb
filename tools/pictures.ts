// Draws the pictures of the README, the handouts and the lessons.
import { loadAssignments } from "../grader/course/assignment";
import { loadCourse } from "../grader/course/course";
import { writeWhole } from "../grader/node/files";
import { packageRoot } from "../grader/node/paths";
import { redrawPictures } from "../kit/instructor/vary/pictures";
import { takeScreenshots } from "./screenshots";

export async function drawPictures(): Promise<number> {
  const course = loadCourse(packageRoot);
  for (const assignment of loadAssignments(course)) redrawPictures(course, assignment, writeWhole);
  await takeScreenshots();
  return 0;
}
