// A student's tests of a web page load its files by name, and must get neither their own page nor the solution's text.
import { isJavaScript } from "../course/project/file-kinds";
import { isMarkup } from "../pages/asks";
import type { SourceFile } from "../result";
import type { TrialRequest } from "./trial";

/**
 * What `fs` and the page can read, over the starter's files. The HTML and CSS stay the starter's.
 * A script that is not given has a text that stands for it, and the sandbox runs the version under test in its place.
 */
export function filesOfPageTrial({ handIn, tested }: TrialRequest): SourceFile[] {
  const { givenFiles } = handIn.assignment;
  const scripts = tested.map(({ name }) => name).filter(isJavaScript);
  const own = handIn.files.filter(({ name }) => !isMarkup(name) && !scripts.includes(name));
  const standIns = scripts
    .filter((name) => !givenFiles.includes(name))
    .map((name) => ({
      name,
      text: `// Tests cannot read ${JSON.stringify(name)}. A page can run it.`,
    }));
  return [...own, ...standIns];
}
