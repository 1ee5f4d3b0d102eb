// Where the browser's host looks for the files that it is given.
export const BROWSER_PLACES = {
  kit: "/kit",
  course: "/course",
  fonts: "/fonts",
  libraries: "/libraries",
};

/** A browser has no esbuild, so a course's code is built ahead, into one script for each list of files. */
export function builtScriptName(files: string[]): string {
  return `/built/${files.join("+")}`;
}

export function pageScriptName(file: string): string {
  return `/pages${file}`;
}

/** Where a worker's own script lies in its pack. */
export function workerScriptName(worker: string): string {
  return `/workers/${worker}.js`;
}
