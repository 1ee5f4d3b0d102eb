// Sorts a download's files by student.
import fs from "node:fs";
import path from "node:path";
import { grouped, InputError, readText } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import type { Label } from "../../lms/lms";
import { SYSTEMS } from "../../lms/systems";
import type { LiveClass } from "../live/live-class";
import { flagNamesakes, plainLabels, withAdded, withLogins } from "./added";
import { isOneProject, itemsAt, topName } from "./items";
import type { Item } from "./items";
import { uploadOf } from "./upload";
import type { Upload } from "./upload";

export interface Download {
  format: string;
  uploads: Upload[];
  /** Files that belong to no one. */
  strays: string[];
  /** Whether the ids were made up for anonymous marking. */
  isAnonymous: boolean;
  notices: string[];
  /** Where it came through the LMS's API: all else that was read with it. */
  live?: LiveClass;
}

function isEarlierResults({ file, isFolder }: Item): boolean {
  return (
    Boolean(isFolder && file) &&
    ["class.json", "grades.csv"].every((name) => fs.existsSync(path.join(file as string, name)))
  );
}

export async function readDownload(
  location: string,
  scratch: string,
  skipped: string,
): Promise<Download> {
  const isHandIn = (name: string): boolean =>
    SYSTEMS.some(({ download }) => download.read([name], () => "")[0]);
  const notices: string[] = [];
  const items = await itemsAt(location, scratch, skipped, isHandIn, notices);
  if (isOneProject(items) && !items.some((item) => isHandIn(topName(item))))
    throw new InputError(
      `${forUser(location)} is one student's work, and no class. To grade it, use grade. For a class, give the folder that holds every student's folder.`,
    );
  const groups = grouped(
    items.filter((item) => !isEarlierResults(item)),
    topName,
  );
  const names = [...groups.keys()];
  const receipt = (name: string): string =>
    groups.get(name)?.[0].file ? readText(groups.get(name)?.[0].file as string) : "";
  const count = (labels: (Label | undefined)[]): number => labels.filter(Boolean).length;
  const uploadsOf = (labels: (Label | undefined)[], source?: string): Upload[] => {
    const labelled = labels.flatMap((label, index) =>
      label ? (groups.get(names[index]) ?? []).map((item) => ({ ...item, label })) : [],
    );
    return [...grouped(labelled, ({ label }) => label.id).values()].map((own) =>
      uploadOf(own, source),
    );
  };

  const plain = withLogins(plainLabels(names, groups), location);
  const [best] = SYSTEMS.map((lms) => ({ ...lms, labels: lms.download.read(names, receipt) })).sort(
    (a, b) => count(b.labels) - count(a.labels),
  );
  const isBulk = count(best.labels) > 0 && count(best.labels) >= count(plain) / 2;
  const bulk = isBulk ? best.labels : [];
  const unlabelled = uploadsOf(plain.map((label, index) => (bulk[index] ? undefined : label)));
  const isStray = (name: string, index: number): boolean =>
    !bulk[index] && !plain[index] && !best.download.ownFiles?.includes(name);
  return {
    format: isBulk ? best.title : "folders and archives",
    uploads: isBulk
      ? withAdded(uploadsOf(bulk, best.title), unlabelled)
      : flagNamesakes(unlabelled),
    strays: [...names.filter(isStray), ...items.filter(isEarlierResults).map(topName)],
    isAnonymous: bulk.some((label) => label?.isAnonymous),
    notices,
  };
}
