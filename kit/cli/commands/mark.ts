import os from "node:os";
import { counted, InputError, oneLine } from "../../../grader/base";
import { fromUser } from "../../../grader/node";
import { PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse } from "../../common/current-course";
import { serveLocally } from "../../common/local-server";
import { print, remark } from "../../common/output";
import { assertHoldsClass, openClass } from "../../class/open-class";
import type { Marker } from "../../pages/marking/marked-class";
import { mergeCopy } from "../../class/marks/merge";
import { MarkingServer } from "../../pages/marking/server";
import { updateOutputs } from "../../class/outputs/update-outputs";
import { classPages } from "../../pages";

const USUAL_PORT = 8377;

function markerOf(args: Arguments): Marker {
  const name = oneLine(args.text("as") ?? os.userInfo().username).trim();
  if (name === "") throw new InputError('--as needs a name, as in --as "Sample Marker".');
  const typed = args.text("share");
  if (typed === undefined) return { name };
  const [number, of] = /^(\d+)\/(\d+)$/.exec(typed)?.slice(1).map(Number) ?? [];
  if (!(number >= 1 && number <= of))
    throw new InputError(`--share must be like 2/3, the second of three shares, not "${typed}".`);
  return { name, share: { number, of } };
}

async function serve(folder: string, args: Arguments): Promise<void> {
  const port = args.number("port", PORT_RANGE) ?? USUAL_PORT;
  const server = new MarkingServer(currentCourse(), folder, markerOf(args));
  const { overview, stored } = await server.current();
  const handIns = overview.students.filter(({ isAbsent }) => !isAbsent);
  if (handIns.length === 0) throw new InputError("That share has no students.");
  for (const notice of stored.results.notices) remark(oneLine(notice));
  remark(`${counted(handIns.length, "student")} to mark as ${overview.marker}.`);
  await serveLocally(
    "The marking page",
    server.answer.bind(server),
    port,
    `/#token=${server.token}`,
  );
  server.close();
}

async function run(args: Arguments): Promise<number> {
  const course = currentCourse();
  const folder = fromUser(args.operands[0]);
  assertHoldsClass(folder);
  const copy = args.text("merge");
  if (copy !== undefined) {
    print(mergeCopy(await openClass(course, folder), fromUser(copy)));
  } else if (!args.has("write")) {
    await serve(folder, args);
    remark("\nThe marks are saved. Now the grades and the feedback are brought up to date.");
  }
  return updateOutputs(course, folder, classPages);
}

export const command: Command = {
  name: "mark",
  operands: ["DIR"],
  about:
    "Opens a page for marking by hand, on the results that class wrote to DIR. Every mark is saved at once.\n" +
    "When you stop it, the grades and the feedback are brought up to date.",
  flags: {
    as: { value: "NAME", help: "The name that your marks carry (default: your user name)" },
    share: { value: "K/N", help: "Show only the Kth of N equal shares of the class" },
    merge: {
      value: "COPY",
      help: "Take in the marks and overrides of a copy of DIR, and open no page",
    },
    write: { help: "Only bring the grades and the feedback up to date with the marks" },
    port: { value: "N", help: `The port to try first (default ${USUAL_PORT})` },
  },
  example: ["results", "--share", "1/3"],
  run,
};
