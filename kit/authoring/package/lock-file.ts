// An edition's lock file: the part of the instructor's that it needs, so that students get the same versions.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { readSettings } from "../../../grader/base";
import type { Versions } from "./kit-package";

/** Of package.json, or of an entry in a lock file. */
export interface Package {
  version?: string;
  resolved?: string;
  integrity?: string;
  bin?: Versions;
  engines?: Versions;
  dependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  dev?: boolean;
  devOptional?: boolean;
}

/** By their places, such as "node_modules/a/node_modules/b". The project itself is at "". */
type Packages = Record<string, Package>;

const lockSchema = v.looseObject({ packages: v.optional(v.record(v.string(), v.any()), {}) });

/** As Node finds a package. */
function placeOf(packages: Packages, from: string, name: string): string | undefined {
  const place = `${from && `${from}/`}node_modules/${name}`;
  if (place in packages) return place;
  const above = from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/")));
  return from ? placeOf(packages, above, name) : undefined;
}

function neededBy(entry: Package): string[] {
  const peers = Object.keys(entry.peerDependencies ?? {}).filter(
    (name) => !entry.peerDependenciesMeta?.[name]?.optional,
  );
  return [...Object.keys({ ...entry.dependencies, ...entry.optionalDependencies }), ...peers];
}

function neededPlaces(packages: Packages): string[] {
  const places = new Set([""]);
  for (const place of places)
    for (const name of neededBy(packages[place])) {
      const found = placeOf(packages, place, name);
      if (found) places.add(found);
    }
  return [...places].sort();
}

/** An instructor's lock may be older than the kit that is running. */
function hasVersionsOf(packages: Packages, from: string): boolean {
  return Object.entries(packages[from].dependencies ?? {}).every(([name, wanted]) => {
    const { version, resolved } = packages[placeOf(packages, from, name) ?? "none"] ?? {};
    return wanted === version || wanted === resolved;
  });
}

/** The instructor's registry may be one that students cannot reach, and nothing in an edition is for development. */
function forStudents(entry: Package): Package {
  const resolved = entry.resolved?.startsWith("http") ? undefined : entry.resolved;
  return { ...entry, resolved, dev: undefined, devOptional: undefined };
}

/**
 * @param folders where a lock file may be, the best first
 * @param own the entries of the edition itself and of its kit
 * @returns nothing if no lock file has the versions that they ask for
 */
export function lockFileFor(folders: string[], own: Packages): object | undefined {
  const packages = folders
    .map((folder) => path.join(folder, "package-lock.json"))
    .filter(fs.existsSync)
    .map((file): Packages => ({ ...readSettings(file, lockSchema).packages, ...own }))
    .find((all) => Object.keys(own).every((place) => hasVersionsOf(all, place)));
  if (!packages) return undefined;
  const needed = neededPlaces(packages).map((place) => [place, forStudents(packages[place])]);
  return { lockfileVersion: 3, requires: true, packages: Object.fromEntries(needed) as Packages };
}
