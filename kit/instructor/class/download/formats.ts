// How each learning management system names the files of a bulk download.
import { DateTime } from "luxon";
import { commonest } from "../../../../grader/base/lists";

/** What a name at the top of a download says. */
export interface Label {
  id: string;
  name?: string;
  /** The file's name as the student gave it. A folder has none. */
  fileName?: string;
  /** On the system's own clock, whose zone is not given. */
  time?: string;
  isLate?: boolean;
  /** Greater for a later upload. */
  order?: number;
  isReceipt?: boolean;
  /** Whether the id is one that the system made up for anonymous marking. */
  isAnonymous?: boolean;
  /** A time that could not be read, as it was written. */
  unreadTime?: string;
}

interface Format {
  title: string;
  /** Takes all the names at once, since the rest of the class often settles how one name splits. */
  read(names: string[], receipt: (name: string) => string): (Label | undefined)[];
}

function clockTime(text: string, format: string, locale: string = "en-US"): string | undefined {
  return (
    DateTime.fromFormat(text, format, { zone: "utc", locale }).toISO({
      includeOffset: false,
      suppressMilliseconds: true,
    }) ?? undefined
  );
}

/** Every way to read a name as name, user id, file id and file name. Either name may hold digits and underscores. */
function canvasReadings(text: string): Label[] {
  const anonymous = /^(LATE_|late_)?anon_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/.exec(
    text,
  );
  if (anonymous)
    return [
      {
        id: anonymous[2],
        name: "Anonymous",
        isAnonymous: true,
        isLate: Boolean(anonymous[1]),
        order: Number(anonymous[3] ?? 0),
        fileName: anonymous[4] ?? anonymous[5],
      },
    ];
  const readings = [
    ...text.matchAll(/(?=(_(?:LATE|late))?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)/g),
  ]
    .filter(({ index }) => index > 0)
    .map((found) => ({
      id: found[2],
      name: text.slice(0, found.index),
      isLate: Boolean(found[1]),
      order: Number(found[3] ?? 0),
      fileName: found[4] ?? found[5],
    }))
    .filter(({ name }) => !/[A-Z ]|_late$/.test(name));
  return readings.some(({ isLate }) => isLate) ? readings.filter(({ isLate }) => isLate) : readings;
}

const canvas: Format = {
  title: "Canvas",
  read(names): (Label | undefined)[] {
    const all = names.map(canvasReadings);
    const shape = ({ id, order }: Label): string => `${id.length} ${String(order).length}`;
    const usual = commonest(
      all.filter((readings) => readings.length === 1).map(([only]) => shape(only)),
    );
    // "ana_2026_10_09.zip" is a date, not a user and a file.
    const isDate = ({ id, order }: Label): boolean =>
      /^20\d\d$/.test(id) && Number(order) >= 1 && Number(order) <= 12;
    return all
      .map((readings) => readings.filter((reading) => !isDate(reading)))
      .map(
        (readings) =>
          readings.find((reading) => shape(reading) === usual) ??
          readings.find(({ id }) => id.length >= 3) ??
          readings.at(0),
      );
  },
};

const moodle: Format = {
  title: "Moodle",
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
};

const blackboard: Format = {
  title: "Blackboard",
  read(names, receipt): (Label | undefined)[] {
    const matches = names.map((text) =>
      /^(.+_.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/.exec(text),
    );
    const stems = matches.flatMap((found) => found?.[1] ?? []);
    const people = new Map(
      matches.flatMap((found) => {
        const [, name, username] =
          found && found[3] === undefined
            ? (/^Name:\s*(.*?)\s*(?:\((\S+)\))?\s*$/m.exec(receipt(found[0])) ?? [])
            : [];
        return name === undefined ? [] : [[found?.[1], { name, username }]];
      }),
    );
    // The assignment's title and a username may both hold underscores. The title is what all the names begin with.
    let title = stems[0]?.replace(/[^_]+$/, "") ?? "";
    while (!stems.every((stem) => stem.startsWith(title))) title = title.replace(/[^_]*_$/, "");
    return matches.map((found) => {
      if (!found) return undefined;
      const { name, username } = people.get(found[1]) ?? {};
      const id =
        username && found[1].endsWith(`_${username}`) ? username : found[1].slice(title.length);
      return {
        id,
        name,
        fileName: found[3],
        isReceipt: found[3] === undefined,
        time: clockTime(found[2], "yyyy-MM-dd-HH-mm-ss"),
      };
    });
  },
};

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

const brightspace: Format = {
  title: "Brightspace",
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
};

export const FORMATS: Format[] = [blackboard, brightspace, moodle, canvas];
