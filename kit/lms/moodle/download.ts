// How Moodle names the files of a bulk download.
import type { DownloadFormat } from "../lms";

export const download: DownloadFormat = {
  read: (names) =>
    names.map((text) => {
      // Without its usual ending, only a full name tells Moodle's folder from one such as "student_01".
      const [, name, id, fileName] =
        /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/.exec(text) ??
        /^([^_]+ [^_]+|Participant)_(\d+)(?:_(.*))?$/.exec(text) ??
        [];
      // The default group has no id.
      return name === undefined
        ? undefined
        : { id: id ?? name, name, fileName: fileName || undefined };
    }),
  idsChange: true,
  hasTimesInSheet: true,
};

/** Moodle writes a group's name as HTML, and then drops what a file's name may not hold: "R&D" becomes "Ramp;D". */
export function groupInDownload(name: string): string {
  const entities: Record<string, string> = { "&": "amp;", "<": "lt;", ">": "gt;" };
  return name
    .replace(/&(?=#?\w+;)/g, "")
    .replace(/[&<>]/g, (sign) => entities[sign])
    .replace(/["`|':\\/]/g, "")
    .replaceAll("_", " ");
}
