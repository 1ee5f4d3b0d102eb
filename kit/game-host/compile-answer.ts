import type { CompiledHandIn } from "../../grader";
import { contentsAt, forUser, readHandIn } from "../../grader/node";
import { CompilerProcess } from "../../grader";
import { currentCourse } from "../common/current-course";
import { byPlace, isMedia, mediaOfHandIn } from "./web-page/own-media";

export async function compileAnswer(assignment: string, location: string): Promise<CompiledHandIn> {
  const compiler = new CompilerProcess();
  compiler.start();
  try {
    const handIn = await readHandIn(currentCourse(), location, assignment);
    const translation = await compiler.ask("translate", handIn);
    const compiled = { assignment: handIn.assignment, translation };
    if (!handIn.assignment.project.hasPages) return compiled;
    const { extras = [] } = await contentsAt(location, forUser(location), isMedia);
    return { ...compiled, media: byPlace(mediaOfHandIn(extras, handIn)) };
  } finally {
    compiler.stop();
  }
}
