import { InputError } from "../../../grader/base";
import { fromUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { currentCourse } from "../../common/current-course";
import { print } from "../../common/output";
import { writeTerm } from "../../class/term/write-term";
import { termPage } from "../../pages/term/page";

async function run(args: Arguments): Promise<number> {
  const folders = args.operands.map((folder) => fromUser(folder));
  const out = fromUser(args.text("out") ?? "term-results");
  if (/\.(csv|html)$/i.test(out))
    throw new InputError(
      "--out names a folder, which gets term.csv and term.html. Leave the ending out.",
    );
  print(await writeTerm(currentCourse(), folders, out, { term: termPage }));
  return EXIT.done;
}

export const command: Command = {
  name: "term",
  operands: ["DIR..."],
  about:
    "Joins the results of several assignments into one sheet and one page, with the weights in course.json.\n" +
    "Each DIR is a folder that class wrote.",
  flags: {
    out: { value: "OUT", help: "The folder for term.csv and term.html (default: term-results)" },
  },
  example: ["first-results", "second-results"],
  run,
};
