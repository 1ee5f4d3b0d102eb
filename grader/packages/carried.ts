// An assignment's packages as data, for an edition or the site, which do not have the course's node_modules.
import { pathOf, readText } from "../base/files";
import type { Assignment } from "../course/assignment";
import { host } from "../host";
import type { BundledPackage } from "../host";

/** In the assignment's spec. Only `release` writes it. */
export const PACKAGES_FILE = "packages.json";

export interface CarriedPackages {
  formatVersion: 1;
  /** The packages that an answer may import. */
  ofAnswer: string[];
  /** By the import that each stands for. */
  bundles: Record<string, BundledPackage>;
}

const known = new Map<string, { size: number; packages: CarriedPackages }>();

export function carriedPackages({ folder }: Assignment): CarriedPackages | undefined {
  const file = pathOf(folder, PACKAGES_FILE);
  const size = host().files.sizeOf(file);
  if (size === undefined) return undefined;
  if (known.get(file)?.size !== size)
    known.set(file, { size, packages: JSON.parse(readText(file)) as CarriedPackages });
  return known.get(file)?.packages;
}
