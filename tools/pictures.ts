// Draws the pictures of the README, the handouts and the lessons.
import { loadAssignments, loadCourse } from "../grader";
import { packageRoot, writeWhole } from "../grader/node";
import { redrawPictures } from "../kit/authoring/vary/pictures";
import { takeScreenshots } from "./screenshots";

export async function drawPictures(): Promise<number> {
  const course = loadCourse(packageRoot);
  for (const assignment of loadAssignments(course)) redrawPictures(course, assignment, writeWhole);
  await takeScreenshots();
  return 0;
}
