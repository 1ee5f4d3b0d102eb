import { Grader } from "../../../grader/node";

/** Every open notebook has a grader, so one that is left alone gives its memory back. */
const IDLE_MS = 10 * 60 * 1000;

const grader = new Grader();
const idle = setTimeout(() => grader.close(), IDLE_MS).unref();

export function notebookGrader(): Grader {
  idle.refresh();
  return grader;
}
