// For a page: the grader with a browser's host, on the packs of a built site.
import { unzipSync } from "fflate";
import { addFiles } from "../../grader/browser/files";
import { useBrowserHost } from "../../grader/browser/host";
import { BROWSER_PLACES } from "../../grader/browser/places";
import { WebWorker } from "../../grader/browser/workers/web-worker";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { CheckProcess } from "../../grader/processes/check-process";
import { CompilerProcess } from "../../grader/processes/compiler-process";
import { WarmGrader } from "../../grader/processes/warm-grader";
import type { SourceFile } from "../../grader/result";

export { htmlReport } from "../../grader/report/html";

async function packOf(name: string) {
  const settings = (await (await fetch("jupyter-lite.json")).json())["jupyter-config-data"];
  const zip = await (
    await fetch(`extensions/bullseye/static/${JSON.parse(settings.bullseye).packs[name].file}`)
  ).arrayBuffer();
  return new Map(
    Object.entries(unzipSync(new Uint8Array(zip))).map(([file, bytes]) => [`/${file}`, bytes]),
  );
}

useBrowserHost((name) => new WebWorker(name, () => Promise.all([packOf("course"), packOf(name)])));
const ready = packOf("course").then(addFiles);
const grader = new WarmGrader(new CompilerProcess(), new CheckProcess());

export async function grade(name: string, files: SourceFile[]) {
  await ready;
  const assignment = loadAssignment(loadCourse(BROWSER_PLACES.course), name);
  return grader.gradeHandIn({ assignment, files, notes: [] }, { visibleOnly: true });
}
