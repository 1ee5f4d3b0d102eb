// The course as the browser's host wants it: the files that it reads, and the code ready built.
import path from "node:path";
import { decodeText, kitFile, messageOf } from "../../../grader/base";
import { BROWSER_PLACES as PLACES, builtScriptName, pageScriptName } from "../../../grader/browser";
import { EDITION_FILE, hasTestName, isRun, PROGRAM_ENTRIES } from "../../../grader";
import type { Course } from "../../../grader";
import { builtScript, pageScript, readBytes } from "../../../grader/node";
import { domFilesFor } from "../../common/dom-files";
import type { FileMap } from "../../common/file-map";
import { readingFile } from "../extension/config";
import { readingPages } from "./reading-pages";

export type PackFiles = [path: string, content: Uint8Array | string][];

const KIT_FILES = [
  ...["tsconfig.json", ".eslintrc.json", "grader/canvas/node-canvas.d.ts"],
  ...[
    "grader/report/report.css",
    "kit/jupyter/lesson-helpers/api.d.ts",
    "kit/game-host/page/page.css",
  ],
];

const READ =
  /^(course\.json|tsconfig\.json|\.eslintrc\.json|starter\/|notebooks\/|games\/[^/]+\/(given\/|(style|first-release)\.json|lessons\/api\.d\.ts)|spec\/[^/]+\/[^/]+\.json)/;
const CHECKS = /^spec\/[^/]+\/checks\/.*\.(spec|test)\.ts$/;
const [HELPERS, SHELL, PAGE] = [
  /^games\/[^/]+\/lessons\/index\.ts$/,
  /^games\/[^/]+\/shell\.ts$/,
  /^games\/[^/]+\/browser\/main\.ts$/,
];

function placeOf(file: string): string {
  return `${PLACES.course}/${file}`;
}

/** The workers have no detector of encodings. */
function inUtf8(file: string, bytes: Buffer): Uint8Array | string {
  const decoded =
    /\.([cm]?[jt]s|json|md|xml|css|html?|snap|in|out)$|\.written\//.test(file) && decodeText(bytes);
  return decoded && decoded.encoding !== "UTF-8" ? decoded.text : bytes;
}

function scriptOf(course: Course, files: string[]): PackFiles {
  return [
    [
      builtScriptName(files.map(placeOf)),
      builtScript(
        course.folder,
        files.map((file) => path.join(course.folder, file)),
      ),
    ],
  ];
}

/** On the desktop only the panel needs the checks, so a fault in them must not keep JupyterLab from starting. */
function scriptOrFault(course: Course, files: string[]): PackFiles {
  try {
    return scriptOf(course, files);
  } catch (error) {
    return [
      [
        builtScriptName(files.map(placeOf)),
        `throw new Error(${JSON.stringify(messageOf(error))});`,
      ],
    ];
  }
}

/** @param files only what students may have */
export function coursePack(course: Course, files: FileMap, edition: "desktop" | "site"): PackFiles {
  const names = [...files.keys()].sort();
  const inSpecOf = (assignment: string): string[] =>
    names.filter((file) => file.startsWith(`spec/${assignment}/`));
  const checks = course.assignmentNames.map((name) =>
    inSpecOf(name).filter((file) => CHECKS.test(file)),
  );
  // Ordinary tests are translated in the browser, with whatever they import.
  const ofTests = course.assignmentNames
    .map(inSpecOf)
    .filter((own) => own.some((file) => hasTestName(file) && !CHECKS.test(file)))
    .flat();
  const ofRuns = names.filter((file) => /^spec\/[^/]+\/runs\//.test(file));
  const hasProgram = ofRuns.some((file) => isRun(file.replace(/^spec\/[^/]+\//, "")));
  const ofPrograms = hasProgram ? PROGRAM_ENTRIES.map((entry) => `dist/library/${entry}.json`) : [];
  const read = names.filter(
    (file) =>
      READ.test(file) ||
      ofRuns.includes(file) ||
      (ofTests.includes(file) && !/\.(png|gif|md)$/.test(file)),
  );
  const helpers = course.assignmentNames
    .map((name) => `games/${name}/lessons/index.ts`)
    .filter((file) => files.has(file));
  const built = names.filter((file) =>
    [CHECKS, HELPERS, SHELL].some((pattern) => pattern.test(file)),
  );
  return [
    ...[...KIT_FILES, ...ofPrograms, ...domFilesFor(course, files)].map(
      (file): PackFiles[number] => [`${PLACES.kit}/${file}`, readBytes(kitFile(file))],
    ),
    // The browser never has the hidden checks.
    [placeOf(EDITION_FILE), ""],
    // Code that comes built is still found by its file's name.
    ...built.map((file): PackFiles[number] => [placeOf(file), ""]),
    ...read.map((file): PackFiles[number] => [
      placeOf(file),
      inUtf8(file, files.get(file) as Buffer),
    ]),
    ...[...readingPages(files)].map(([name, page]): PackFiles[number] => [readingFile(name), page]),
    ...checks
      .filter((own) => own.length > 0)
      .flatMap((own) => (edition === "site" ? scriptOf : scriptOrFault)(course, own)),
    ...(edition === "site" ? scriptOf(course, helpers) : []),
  ];
}

export function gamesPack(course: Course, files: FileMap): PackFiles {
  return [...files].flatMap(([file, bytes]): PackFiles => {
    if (SHELL.test(file)) return scriptOf(course, [file]);
    if (PAGE.test(file))
      return [
        [pageScriptName(placeOf(file)), pageScript(course.folder, path.join(course.folder, file))],
      ];
    return file.startsWith("games/") && !file.endsWith(".ts")
      ? [[placeOf(file), inUtf8(file, bytes)]]
      : [];
  });
}
