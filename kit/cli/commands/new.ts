import { forUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse } from "../../common/current-course";
import { print } from "../../common/output";
import { newAssignment } from "../../authoring/new/new-assignment";

export const command: Command = {
  name: "new",
  operands: ["NAME"],
  about: "Adds a small assignment that works, with its lesson, for you to change into your own.",
  flags: { drawing: { help: "One that draws, and is judged by its pixels" } },
  example: ["leap-years"],
  run(args): Promise<number> {
    const [name] = args.operands;
    const course = currentCourse();
    const files = newAssignment(course, name, args.has("drawing"));
    const list = files.map((file) => `  ${forUser(`${course.folder}/${file}`)}\n`).join("");
    print(
      `Added ${name} to course.json, with:\n\n${list}\nAfter each change, run: ${commandLine("verify", name)}`,
    );
    return Promise.resolve(EXIT.done);
  },
};
