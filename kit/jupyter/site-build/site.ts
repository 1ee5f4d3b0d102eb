// The browser edition: a students' edition, as a static site.
import type { Course } from "../../../grader";
import { jsonFile } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { coursePack, gamesPack } from "../lab/course-packs";
import { bundled } from "../lab/extension-build";
import { builtExtension, kitPart, zipped } from "../lab/extension-parts";
import { readingPages } from "../lab/reading-pages";
import { FILE_LIST, SERVICE_WORKER } from "../site/offline-files";
import { studentEdition } from "../../authoring/release/edition";
import type { Selection } from "../../authoring/release/selection";
import { frontPages } from "./front-pages";
import { jupyterLite } from "./jupyterlite";

export async function siteEdition(course: Course, selection: Selection): Promise<FileMap> {
  // All of the course comes from this, which has been cleared of what students may not see.
  const files = studentEdition(course, selection);
  const extension = builtExtension("site", {
    course: zipped(coursePack(course, files, "site")),
    games: zipped(gamesPack(course, files)),
    compiler: kitPart("compiler"),
    checks: kitPart("checks"),
    gamePage: kitPart("gamePage"),
    kernel: kitPart("kernel"),
  });
  const site = new Map([
    ...(await jupyterLite(course.title, extension)),
    ...frontPages(course, selection.released, readingPages(files)),
  ]);
  const offline = [...site.keys(), FILE_LIST].filter(
    (file) => !file.includes("third-party-licenses"),
  );
  const worker = bundled("kit/jupyter/site/service-worker.ts", {
    define: { "process.env.NODE_ENV": '"production"' },
  });
  return (
    site
      .set(FILE_LIST, jsonFile(offline))
      .set(SERVICE_WORKER, Buffer.from(worker.code))
      // GitHub Pages would otherwise leave some files out.
      .set(".nojekyll", Buffer.alloc(0))
  );
}
