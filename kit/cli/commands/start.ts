import { counted } from "../../../grader/base/words";
import { loadAssignments, requiredFiles } from "../../../grader/course/assignment";
import { forUser } from "../../../grader/node/paths";
import { openInBrowser } from "../../common/browser";
import { EXIT, PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse, workFolder } from "../../common/current-course";
import { whenNpmEnds } from "../../common/npm-parent";
import { print, remark } from "../../common/output";
import { startLab } from "../../student/lab/lab";
import { fillWork } from "../../student/workspace/originals";

async function run(args: Arguments): Promise<number> {
  const port = args.number("port", PORT_RANGE) ?? 8888;
  const copied = fillWork();
  if (copied.length > 0)
    remark(
      `Copied ${counted(copied.length, "starter file or lesson", "starter files and lessons")} into ${forUser(workFolder())}. Those copies are yours to change.`,
    );
  const course = currentCourse();
  const first = loadAssignments(course).at(0);
  const files = first ? requiredFiles(first).map((file) => `${first.name}/${file}`) : [];
  const lab = await startLab(port, course.lessons[0], files);
  print(
    `JupyterLab is running. If no browser opens, go to:\n\n  ${lab.address}\n\nLeave this window open while you work. Press Ctrl-C to stop.`,
  );
  if (!args.has("no-browser")) openInBrowser(lab.address);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, lab.stop);
  whenNpmEnds(lab.stop);
  return (await lab.ended) ? EXIT.ourFault : EXIT.done;
}

export const command: Command = {
  name: "start",
  operands: [],
  about:
    "Opens the lessons in JupyterLab, where you left off. Starters and lessons that work/ lacks are copied there first.",
  flags: {
    "port": { value: "N", help: "The port to try first (default 8888)" },
    "no-browser": { help: "Only print the address" },
  },
  example: ["--port", "9000"],
  run,
};
