import type { CompiledHandIn } from "../../grader";
import { readHandIn } from "../../grader/node";
import { CompilerProcess } from "../../grader";
import { currentCourse } from "../common/current-course";

export async function compileAnswer(assignment: string, location: string): Promise<CompiledHandIn> {
  const compiler = new CompilerProcess();
  compiler.start();
  try {
    const handIn = await readHandIn(currentCourse(), location, assignment);
    return { assignment: handIn.assignment, translation: await compiler.ask("translate", handIn) };
  } finally {
    compiler.stop();
  }
}
