import { InputError } from "../../../../grader/base";
import { loadAssignment } from "../../../../grader";
import { notebookHost } from "../host";
import { inTurn } from "../pending";
import { display } from "./output";

/** The page makes a terminal of this output: see extension/lessons/terminal/. So the cell need not wait while a person types. */
export function run(assignment: string, ...args: string[]): Promise<void> {
  return inTurn(() => {
    const { name, program } = loadAssignment(notebookHost().course, assignment);
    if (program === undefined) throw new InputError(`${name} has no program to run.`);
    const request = { args: args.map(String), at: Date.now() };
    display(
      <div data-program={JSON.stringify(request)}>Run this cell again to start {program}.</div>,
      name,
    );
    return Promise.resolve();
  });
}
