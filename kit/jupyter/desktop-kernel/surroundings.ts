import fs from "node:fs";
import path from "node:path";
import { cellTexts, textIn } from "../../../grader/base";
import { currentCourse, workFolder } from "../../common/current-course";
import { diskFolder } from "../../../grader/node";
import type { Surroundings } from "../cells/cell-trouble";

/** Its cells are those of the notebook that this kernel was started for, as last saved. */
export function surroundings(made: string[]): Surroundings {
  const here = diskFolder(process.cwd());
  const work = fs.existsSync(workFolder()) ? fs.realpathSync(workFolder()) : workFolder();
  const notebook = path.basename(process.env.JPY_SESSION_NAME ?? "");
  return {
    course: currentCourse(),
    cells: here.kindOf(notebook) === "file" ? cellTexts(textIn(here, notebook), "code") : [],
    made,
    work: diskFolder(work),
    folder: path.relative(work, process.cwd()).replaceAll(path.sep, "/"),
  };
}
