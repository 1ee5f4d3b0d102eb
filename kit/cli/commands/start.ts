import { forUser } from "../../../grader/node";
import { openInBrowser } from "../../common/open-in-browser";
import { EXIT, PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { workFolder } from "../../common/current-course";
import { whenNpmEnds } from "../../common/when-npm-ends";
import { print, remark } from "../../common/output";
import { startLab } from "../../jupyter/lab/start-lab";
import { isLabRunning } from "../../jupyter/lab/running";
import { writeEditorSettings } from "../../workspace/editor-settings";
import { updateWork } from "../../workspace/on-disk";
import { NOTICE_FILE } from "../../workspace/update";

async function run(args: Arguments): Promise<number> {
  const port = args.number("port", PORT_RANGE) ?? 8888;
  const isInUse = await isLabRunning(workFolder());
  const { messages, hasNotice } = updateWork(isInUse);
  for (const message of messages) remark(message);
  writeEditorSettings();
  const lab = await startLab(port, isInUse);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, lab.stop);
  whenNpmEnds(lab.stop);
  // The browser soon covers the terminal, so a notice is opened there too.
  const address = hasNotice
    ? lab.address.replace("/lab?", `/lab/tree/${NOTICE_FILE}?`)
    : lab.address;
  print(
    `JupyterLab is running. If no browser opens, go to:\n\n  ${address}\n\nLeave this window open while you work. Press Ctrl-C to stop.`,
  );
  if (!args.has("no-browser")) openInBrowser(address);
  const status = await lab.ended;
  remark(
    `JupyterLab has stopped. Your work is saved in ${forUser(workFolder())}. To go on, type ${commandLine("start")}`,
  );
  return status ? EXIT.ourFault : EXIT.done;
}

export const command: Command = {
  name: "start",
  operands: [],
  about:
    "Opens the lessons in JupyterLab, where you left off. First it brings work/ up to date with the course, keeping all that you wrote.",
  flags: {
    "port": { value: "N", help: "The port to try first (default 8888)" },
    "no-browser": { help: "Only print the address" },
  },
  example: ["--port", "9000"],
  run,
};
