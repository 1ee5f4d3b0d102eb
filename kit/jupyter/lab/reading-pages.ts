// The handouts and guides as HTML, with their pictures inside.
import path from "node:path";
import { lookup as mediaTypeOf } from "mrmime";
import { decodeText } from "../../../grader/base";
import { handoutIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { markdownHtml } from "../../common/markdown";
import { handoutName, STYLE_GUIDE } from "../extension/config";

function pageNameIn(files: FileMap, file: string): string | undefined {
  if (file === "docs/style.md") return STYLE_GUIDE;
  const [, assignment] = /^(?:spec|starter)\/([^/]+)\/[^/]+\.md$/i.exec(file) ?? [];
  if (assignment && handoutIn(files, assignment) === file) return handoutName(assignment);
  return /^docs\/([^/]+)\.md$/.exec(file)?.[1];
}

/** Each page by its name. They link to one another as NAME.html. */
export function readingPages(files: FileMap): Map<string, string> {
  const pageName = (file: string): string | undefined => pageNameIn(files, file);
  const pageOf = (file: string, bytes: Buffer): string =>
    markdownHtml(decodeText(bytes).text, {
      isTrusted: true,
      resolve(target, isPicture): string | undefined {
        if (/^[a-z]+:/i.test(target)) return target;
        const place = path.posix.join(path.posix.dirname(file), decodeURI(target.split("#")[0]));
        const found = files.get(place);
        if (isPicture)
          return found && `data:${mediaTypeOf(place)};base64,${found.toString("base64")}`;
        return found && pageName(place) && `${pageName(place)}.html`;
      },
    });
  return new Map(
    [...files].flatMap(([file, bytes]) =>
      pageName(file) ? [[pageName(file) as string, pageOf(file, bytes)]] : [],
    ),
  );
}
