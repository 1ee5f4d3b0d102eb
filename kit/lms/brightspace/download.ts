// How Brightspace names the files of a bulk download.
import { clockTime } from "../clock-time";
import type { DownloadFormat, Label } from "../lms";

const BRIGHTSPACE_DAYS = ["MMM d y", "MMMM d y", "d MMM y", "d MMMM y", "y-MM-dd"];
const BRIGHTSPACE_LOCALES = ["en-US", "en-GB", "fr", "es", "nl", "pt", "de"];

/** Brightspace writes a time in the instructor's language, and without its colon: "9 October, 2026 947 AM". */
function brightspaceTime(text: string): string | undefined {
  const [, day = "", hour, minute, half] =
    /^(.+)\s(\d{1,2})[._h]?(\d\d)(?:\s?([AP])\.?M\.?)?$/i.exec(text) ?? [];
  const plainDay = day.replace(/[.,]|\sde(?=\s)/g, "");
  const [clock, clockFormat] = half
    ? [`${hour}:${minute} ${half.toUpperCase()}M`, "h:mm a"]
    : [`${hour}:${minute}`, "H:mm"];
  for (const locale of BRIGHTSPACE_LOCALES) {
    const date = BRIGHTSPACE_DAYS.map((format) => clockTime(plainDay, format, locale)).find(
      Boolean,
    );
    if (date) return clockTime(`${date.slice(0, 10)} ${clock}`, `y-MM-dd ${clockFormat}`);
  }
  return undefined;
}

export const download: DownloadFormat = {
  read(names): (Label | undefined)[] {
    const matches = names.map((text) =>
      /^(\d+)-(\d+) - (.+?) - ((?:(?! - ).)*?20\d\d.*?)(?: - (.+))?$/.exec(text),
    );
    // One of the two numbers is the assignment's, and is the same for all.
    const distinct = (group: number): number =>
      new Set(matches.flatMap((found) => found?.[group] ?? [])).size;
    const user = distinct(2) > distinct(1) ? 2 : 1;
    return matches.map((found) => {
      if (!found) return undefined;
      const time = brightspaceTime(found[4]);
      return {
        id: found[user],
        name: found[3],
        fileName: found[5],
        time,
        unreadTime: time ? undefined : found[4],
      };
    });
  },
  ownFiles: ["index.html"],
};
