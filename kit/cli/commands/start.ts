import { loadAssignments, requiredFiles } from "../../../grader/course/assignment";
import { whenNpmEnds } from "../../../grader/node/parent";
import { forUser, workFolder } from "../../../grader/node/paths";
import { counted } from "../../../grader/base/words";
import { startLab } from "../../student/lab/lab";
import { fillWork, lessons } from "../../student/workspace/originals";
import { openInBrowser } from "../../common/browser";
import { EXIT, PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { print, remark } from "../../common/output";

async function run(args: Arguments): Promise<number> {
  const port = args.number("port", PORT_RANGE) ?? 8888;
  const copied = fillWork();
  if (copied.length > 0)
    remark(
      `Copied ${counted(copied.length, "starter file or lesson", "starter files and lessons")} into ${forUser(workFolder())}. Those copies are yours to change.`,
    );
  const first = loadAssignments().find(({ steps }) =>
    steps.some(({ lesson }) => lesson === lessons()[1]),
  );
  const lab = await startLab(
    port,
    lessons()[0],
    first ? requiredFiles(first).map((file) => `${first.name}/${file}`) : [],
  );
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
