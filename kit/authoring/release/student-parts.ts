// Takes out of a students' edition the programs and packages that only instructors use.
import { jsonFile, textIn, without } from "../../common/file-map";
import type { Edition } from "../../common/file-map";

export const STUDENT_COMMANDS = [
  "start",
  "grade",
  "render",
  "play",
  "simulate",
  "submit",
  "reset",
  "doctor",
];
const INSTRUCTORS_PACKAGES = [
  ...["@dodona/dolos-core", "@stryker-mutator/instrumenter", "cli-progress", "luxon", "papaparse"],
  ...["comlink", "sirv", "workbox-routing", "workbox-strategies", "yaml"],
];

type Versions = Record<string, string>;

/** Of package.json, or of an entry in its lock file. */
interface Package {
  dependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  dev?: boolean;
}

function isForInstructors(file: string): boolean {
  const [, command] = /^kit\/cli\/commands\/(\w+)\.ts$/.exec(file) ?? [];
  if (command) return !STUDENT_COMMANDS.includes(command);
  return /^kit\/(authoring|class|pages|grades|lms|jupyter\/site-build)\//.test(file);
}

/** The places in a lock file that its root leads to, found as Node finds a package. */
function reachable(packages: Record<string, Package>): Record<string, Package> {
  const find = (from: string, name: string): string | undefined => {
    const place = `${from && `${from}/`}node_modules/${name}`;
    if (place in packages) return place;
    return from
      ? find(from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))), name)
      : undefined;
  };
  const places = new Set([""]);
  for (const place of places) {
    const { dependencies, optionalDependencies, peerDependencies } = packages[place];
    for (const name of Object.keys({
      ...dependencies,
      ...optionalDependencies,
      ...peerDependencies,
    })) {
      const found = find(place, name);
      if (found && !packages[found].dev) places.add(found);
    }
  }
  return Object.fromEntries(Object.entries(packages).filter(([place]) => places.has(place)));
}

/** @param imported the packages that the edition's part of the course imports */
export function studentParts(whole: Edition, imported: string[]): Edition {
  const edition = without(whole, isForInstructors);
  const manifest = JSON.parse(textIn(edition, "package.json")) as Package;
  const only = (all: Versions | undefined, isKept: (name: string) => boolean): Versions =>
    Object.fromEntries(Object.entries(all ?? {}).filter(([name]) => isKept(name)));
  const needs = {
    dependencies: only(
      manifest.dependencies,
      (name) => imported.includes(name) || !INSTRUCTORS_PACKAGES.includes(name),
    ),
    devDependencies: undefined,
  };
  edition.set("package.json", jsonFile({ ...manifest, ...needs }));
  if (!edition.has("package-lock.json")) return edition;
  const lock = JSON.parse(textIn(edition, "package-lock.json")) as {
    packages: Record<string, Package>;
  };
  const packages = reachable({ ...lock.packages, "": { ...lock.packages[""], ...needs } });
  return edition.set("package-lock.json", jsonFile({ ...lock, packages }));
}
