// How Canvas names the files of a bulk download.
import { commonest } from "../../../grader/base";
import type { DownloadFormat, Label } from "../lms";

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

export const download: DownloadFormat = {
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
  isTestStudent: ({ name }) => /^(studenttest|teststudent)$/.test(name),
  aboutLackingFiles:
    "Canvas's download holds only the latest attempt. Look for the rest under an earlier one in SpeedGrader, and save it beside the download under the student's id.",
};
