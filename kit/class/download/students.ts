// Sorts a download's files by student, keeping each one's latest attempt.
import { archiveKind, firstBytes } from "../../../grader/intake/archives";
import type { Part } from "../../../grader/intake/contents";
import { isArchiveName, plainName } from "../../../grader/intake/names";
import { readText } from "../../base/files";
import { grouped, tally } from "../../base/lists";
import { FORMATS } from "./formats";
import type { Label } from "./formats";
import { itemsAt, topName } from "./items";
import type { Item } from "./items";

export interface Student {
  id: string;
  name: string;
  /** When the counted attempt came, on the clock of the system that it came through. */
  time?: string;
  isLate?: boolean;
}

export interface Upload {
  student: Student;
  /** The latest first. */
  parts: Part[];
  /** Whether the order of the parts is known. */
  isOrdered: boolean;
  problems: string[];
  notes: string[];
}

export interface Download {
  format: string;
  uploads: Upload[];
  /** Files that belong to no one. */
  strays: string[];
}

type Labelled = Item & { label: Label };

const ARCHIVE_ENDING = /\.(zip|tgz|tar(\.\w+)?|gz|rar|7z)$/i;

/** Folders and archives as saved from email: each is one student, even where two have the same name. */
function plainLabels(names: string[], groups: Map<string, Item[]>): (Label | undefined)[] {
  const stems = names.map((name) => {
    const [item] = groups.get(name) as Item[];
    if (item.isFolder || item.path !== name) return name;
    const isArchive = isArchiveName(name) || (item.file !== undefined && !name.includes(".") && archiveKind(firstBytes(item.file)));
    return isArchive ? name.replace(ARCHIVE_ENDING, "") : undefined;
  });
  const counts = tally(stems);
  return stems.map((stem, index) => (stem === undefined ? undefined : { id: counts.get(stem) === 1 ? stem : names[index], name: stem, fileName: names[index] }));
}

function uploadOf(items: Labelled[]): Upload {
  const times = [...new Set(items.flatMap(({ label }) => label.time ?? []))].sort();
  const notes = times.length > 1 ? [`Graded the latest of ${times.length} attempts.`] : [];
  const latest = items.filter(({ label }) => label.time === times.at(-1)).sort((a, b) => (b.label.order ?? 0) - (a.label.order ?? 0));
  const isOrdered = latest.some(({ label }) => label.order !== undefined);
  const parts = new Map<string, Part>();
  for (const item of latest) {
    if (item.label.isReceipt || !item.file) continue;
    const inside = item.path.slice(topName(item).length + 1);
    const name = inside || (item.isFolder ? "" : item.label.fileName ?? item.path);
    // Canvas adds "-1" to a name that it has seen before.
    const key = isOrdered ? plainName(name.replace(/-\d+(?=\.)/, "")).toLowerCase() : item.path;
    if (parts.has(key)) notes.push(`Graded ${parts.get(key)?.name}, and not the earlier ${name}.`);
    else parts.set(key, { name, source: item.file });
  }
  const { id, time, isLate } = latest[0].label;
  const student = { id, name: items.find(({ label }) => label.name)?.label.name ?? id, time, isLate };
  return { student, isOrdered, notes, parts: [...parts.values()], problems: latest.flatMap(({ problem }) => problem ?? []) };
}

export async function readDownload(location: string, scratch: string, skipped: string): Promise<Download> {
  const isHandIn = (name: string): boolean => FORMATS.some(({ read }) => read([name], () => "")[0]);
  const groups = grouped(await itemsAt(location, scratch, skipped, isHandIn), topName);
  const names = [...groups.keys()];
  const receipt = (name: string): string => (groups.get(name)?.[0].file ? readText(groups.get(name)?.[0].file as string) : "");
  const plain = { title: "folders and archives", labels: plainLabels(names, groups) };
  const count = (labels: (Label | undefined)[]): number => labels.filter(Boolean).length;
  const [best] = FORMATS.map(({ title, read }) => ({ title, labels: read(names, receipt) })).sort((a, b) => count(b.labels) - count(a.labels));
  const isBulk = count(best.labels) > 0 && count(best.labels) >= count(plain.labels) / 2;
  // A hand-in that came by email may have been put beside the download's own.
  const labels = names.map((_name, index) => (isBulk ? best.labels[index] : undefined) ?? (plain.labels[index] && { ...plain.labels[index], isPlain: true }));
  const taken = new Set(isBulk ? best.labels.map((label) => label?.id) : []);
  const labelled = names.flatMap((name, index) => {
    const label = labels[index];
    if (!label) return [];
    const id = "isPlain" in label && taken.has(label.id) ? `${name} (added)` : label.id;
    return (groups.get(name) ?? []).map((item) => ({ ...item, label: { ...label, id } }));
  });
  return {
    format: isBulk ? best.title : plain.title,
    uploads: [...grouped(labelled, ({ label }) => label.id).values()].map(uploadOf),
    strays: names.filter((name, index) => !labels[index] && !(best.title === "Brightspace" && name === "index.html")),
  };
}
