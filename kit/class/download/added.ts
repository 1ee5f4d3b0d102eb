// Folders and archives that carry no label of a system: a class of them, or a few that were saved beside a download.
import path from "node:path";
import { grouped, listed, tally } from "../../../grader/base";
import { isArchiveName } from "../../../grader";
import { archiveKind, firstBytes } from "../../../grader/node";
import type { Label } from "../../lms/lms";
import { lettersOf, who } from "../../lms/people";
import type { Item } from "./items";
import type { Upload } from "./upload";

const ARCHIVE_ENDING = /\.(zip|tgz|tar(\.\w+)?|gz|rar|7z)$/i;

/** As saved from email: each is one student, even where two have the same name. */
export function plainLabels(names: string[], groups: Map<string, Item[]>): (Label | undefined)[] {
  const stems = names.map((name) => {
    const [item] = groups.get(name) as Item[];
    if (item.isFolder || item.path !== name) return name;
    const isArchive =
      isArchiveName(name) ||
      (item.file !== undefined && !name.includes(".") && archiveKind(firstBytes(item.file)));
    return isArchive ? name.replace(ARCHIVE_ENDING, "") : undefined;
  });
  const counts = tally(stems);
  return stems.map((stem, index) =>
    stem === undefined
      ? undefined
      : { id: counts.get(stem) === 1 ? stem : names[index], name: stem, fileName: names[index] },
  );
}

/** GitHub Classroom clones into SLUG-submissions/SLUG-LOGIN. The login is the student's name. */
export function withLogins(labels: (Label | undefined)[], download: string): (Label | undefined)[] {
  const [, prefix] = /^(.+-)submissions(\.\w+)*$/.exec(path.basename(download)) ?? [];
  return labels.map((label) =>
    prefix && label?.id.startsWith(prefix)
      ? { ...label, name: label.id.slice(prefix.length) }
      : label,
  );
}

/** The name without what a second download or a resend adds to it. */
function stemOf({ student }: Upload): string {
  return lettersOf(
    student.name.replace(
      /(\s*\(\d+\)|[-_ ]+(copy|resend|resent|new|fixed|final|late|v\d+))+$/i,
      "",
    ),
  );
}

function ownersOf(added: Upload, uploads: Upload[]): Upload[] {
  const signs = (name: string): string => name.replace(/[^#+&]/g, "");
  const isAlike = (name: string): boolean =>
    lettersOf(name) === stemOf(added) && signs(name) === signs(added.student.name);
  const words = added.student.name.split(/[-_ ]+/);
  const found = [
    uploads.filter(({ student }) => student.id === added.student.name),
    uploads.filter(({ student }) => student.name === added.student.name),
    uploads.filter(({ student }) => isAlike(student.id)),
    uploads.filter(({ student }) => isAlike(student.name)),
    // A short number in a name is more likely a version than an id.
    uploads.filter(({ student }) => student.id.length > 2 && words.includes(student.id)),
  ];
  return found.find((owners) => owners.length > 0) ?? [];
}

/**
 * What is named after a student of the download is their resend. Anything else is one more student.
 * @param words where the added ones lie, and what to call the source of the others
 */
export function withAdded(
  uploads: Upload[],
  allAdded: Upload[],
  words: { place: string; source: string } = {
    place: "beside the download",
    source: "the download",
  },
): Upload[] {
  const extra: Upload[] = [];
  const latest = new Map<Upload, string>();
  // So "4816" comes before "4816 (1)", and that before "4816 (2)".
  const inOrder = allAdded.toSorted((a, b) =>
    a.student.name.localeCompare(b.student.name, "en", { numeric: true }),
  );
  for (const added of inOrder) {
    const [{ name }] = added.sendings;
    const owners = ownersOf(added, uploads);
    if (owners.length === 1) {
      const [owner] = owners;
      owner.sendings.unshift(...added.sendings);
      owner.formerIds.push(`${name} (added)`, added.student.id);
      latest.set(owner, name);
    } else {
      const doubt =
        owners.length > 1
          ? `could be from ${listed(
              owners.map(({ student }) => who(student)),
              "or",
            )}`
          : `is named after nobody in ${words.source}`;
      extra.push({
        ...added,
        guesses: [
          `${name} ${doubt}, so it counts as one more student. If it is a resend, name it with the student's id.`,
        ],
      });
    }
  }
  for (const [owner, name] of latest)
    owner.guesses.push(
      `${name}, ${words.place}, is taken for this student's latest attempt. Lateness is still ${words.source}'s.`,
    );
  return [...uploads, ...extra];
}

export function flagNamesakes(uploads: Upload[]): Upload[] {
  const alike = grouped(uploads, stemOf);
  return uploads.map((upload) => {
    const others =
      alike
        .get(stemOf(upload))
        ?.filter((other) => other !== upload)
        .map(({ student }) => student.id) ?? [];
    const guess = `This counts as another student than ${listed(others)}. If they are one, move the earlier hand-in away, and give its id to --remove.`;
    return others.length === 0 || stemOf(upload) === "" ? upload : { ...upload, guesses: [guess] };
  });
}
