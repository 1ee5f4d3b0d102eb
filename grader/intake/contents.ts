// What a host finds in a folder or an archive.
import { LIMITS } from "../limits";
import { isClutter, isDocumentName, isOtherCodeName, isSourceName } from "./names";

export interface FoundFile {
  /** With forward slashes. An archive inside the hand-in counts as a folder. */
  path: string;
  /** Absent where the file is over the limit. */
  bytes?: Uint8Array;
  /** How many archives lie between the hand-in and this file. */
  nesting: number;
  /** Its own path, where `path` is the one that it should have had. */
  sentAs?: string;
}

/** An archive or a link that was not opened. Each part is a sentence. */
export interface Obstacle {
  problem: string;
  advice: string;
}

export function obstacleText({ problem, advice }: Obstacle): string {
  return `${problem} ${advice}`;
}

export function linkObstacle(name: string): Obstacle {
  return {
    problem: `${name} is a link, and links are not followed.`,
    advice: "Hand in the file itself.",
  };
}

export interface Contents {
  /** Sources and documents, sorted by path. */
  files: FoundFile[];
  /** The paths of all other files but clutter. */
  others: string[];
  /** Those of the others that may hold code, such as JavaScript and notebooks. Only a project is graded by them. */
  otherCode?: FoundFile[];
  /** They stop the grading only if nothing else can be graded. */
  obstacles: Obstacle[];
  clutter: number;
  /** Files of any kind that were asked for by name, for people to read. */
  extras?: FoundFile[];
}

function isOfProject(path: string): boolean {
  return isOtherCodeName(path) && !path.endsWith(".ipynb");
}

/** Whether the grader reads a file of this name. */
export function isRead(path: string): boolean {
  return !isClutter(path) && (isSourceName(path) || isDocumentName(path) || isOfProject(path));
}

/** Of a student's own folder, where there are no archives to open. */
export function contentsOf(
  paths: string[],
  read: (path: string) => Uint8Array | undefined,
): Contents {
  const found = paths.filter(isRead).map((path) => {
    const bytes = read(path);
    const isSmall = bytes !== undefined && bytes.length <= LIMITS.sourceBytes;
    return { path, bytes: isSmall ? bytes : undefined, nesting: 0 };
  });
  const files = found.filter(({ path }) => isSourceName(path) || isDocumentName(path));
  const otherCode = found.filter((file) => !files.includes(file));
  const others = paths.filter(
    (path) => !isClutter(path) && files.every((file) => file.path !== path),
  );
  return { files, others, otherCode, obstacles: [], clutter: 0 };
}
