import path from "node:path";
import { currentCourse } from "../../common/current-course";
import { diskFolder } from "../../common/disk-folder";
import { textIn } from "../../common/folder";
import type { Surroundings } from "../cells/cell-trouble";
import { cellTexts } from "../workspace/lesson-merge";

/** Its cells are those of the notebook that this kernel was started for, as last saved. */
export function surroundings(made: string[]): Surroundings {
  const here = diskFolder(process.cwd());
  const notebook = path.basename(process.env.JPY_SESSION_NAME ?? "");
  return {
    course: currentCourse(),
    cells: here.kindOf(notebook) === "file" ? cellTexts(textIn(here, notebook), "code") : [],
    made,
    filesIn: (folder) =>
      here.filesIn(folder).map((name) => ({ name, text: textIn(here, `${folder}/${name}`) })),
  };
}
