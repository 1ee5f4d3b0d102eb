// What one student sent, and which of it counts.
import { grouped } from "../../../grader/base";
import type { Obstacle } from "../../../grader";
import type { Part } from "../../../grader/node";
import type { Label, Student } from "../../lms/lms";
import { topName } from "./items";
import type { Item } from "./items";

/** Files that were sent at one time. */
export interface Sending {
  name: string;
  /** Where the download gives one. */
  time?: string;
  parts: Part[];
  /** Why some of them cannot be had. */
  obstacles: Obstacle[];
}

export interface Upload {
  student: Student;
  /** The latest first. A later file takes the place of an earlier one of its name. */
  sendings: Sending[];
  /** Each choice that was made in sorting this student's files. */
  guesses: string[];
  /** The ids under which earlier runs may have counted some of these files as another student's. */
  formerIds: string[];
}

export type Labelled = Item & { label: Label };

function sendingOf(items: Labelled[], time: string | undefined): Sending {
  const parts = items.flatMap((item) => {
    const inside = item.path.slice(topName(item).length + 1);
    const name = inside || (item.isFolder ? "" : (item.label.fileName ?? item.path));
    return item.label.isReceipt || !item.file ? [] : [{ name, source: item.file }];
  });
  const name = items[0].label.fileName ?? topName(items[0]);
  return {
    name: time ? `the attempt of ${time.slice(0, 16).replace("T", " ")}` : name,
    time,
    parts,
    obstacles: items.flatMap(({ obstacle }) => obstacle ?? []),
  };
}

export function uploadOf(items: Labelled[], source: string | undefined): Upload {
  const unread = [...new Set(items.flatMap(({ label }) => label.unreadTime ?? []))];
  // Where a time cannot be read, nothing says which attempt is the latest, so all are looked at as one.
  const timeOf = ({ label }: Labelled): string | undefined =>
    unread.length > 0 ? undefined : label.time;
  const inOrder = items.toSorted(
    (a, b) =>
      (timeOf(b) ?? "").localeCompare(timeOf(a) ?? "") ||
      (b.label.order ?? 0) - (a.label.order ?? 0),
  );
  const latest = inOrder.filter((item) => timeOf(item) === timeOf(inOrder[0]));
  const sent = grouped(inOrder, (item) => `${timeOf(item)} ${item.label.order}`);
  const { id, time, isLate } = latest[0].label;
  return {
    student: {
      id,
      name: items.find(({ label }) => label.name)?.label.name ?? id,
      source,
      time,
      isLate,
      entries:
        source === undefined
          ? undefined
          : [
              ...new Map(
                latest.map((item) => [
                  topName(item),
                  { name: topName(item), fileName: item.label.fileName },
                ]),
              ).values(),
            ],
    },
    sendings: [...sent.values()].map((own) => sendingOf(own, timeOf(own[0]))),
    guesses: unread.map(
      (text) =>
        `The time "${text}" could not be read, so it decides neither lateness nor the latest attempt.`,
    ),
    formerIds: [],
  };
}
