// What one student sent, and which of it counts.
import { grouped } from "../../../../grader/base/lists";
import type { Part } from "../../../../grader/node/intake/gather";
import type { Label } from "./formats";
import { topName } from "./items";
import type { Item } from "./items";

export interface Student {
  id: string;
  name: string;
  /** The system whose download gave the id and the name. A plain folder or archive has none. */
  source?: string;
  /** When the counted attempt came, on the clock of the system that it came through. */
  time?: string;
  isLate?: boolean;
  /** The download's own names for the counted uploads, by which feedback finds its way back. */
  entries?: { name: string; fileName?: string }[];
}

/** Files that were sent at one time. */
export interface Sending {
  name: string;
  parts: Part[];
  /** Why some of them cannot be had. */
  problems: string[];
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

function sendingOf(items: Labelled[]): Sending {
  const parts = items.flatMap((item) => {
    const inside = item.path.slice(topName(item).length + 1);
    const name = inside || (item.isFolder ? "" : (item.label.fileName ?? item.path));
    return item.label.isReceipt || !item.file ? [] : [{ name, source: item.file }];
  });
  return {
    name: items[0].label.fileName ?? topName(items[0]),
    parts,
    problems: items.flatMap(({ problem }) => problem ?? []),
  };
}

export function uploadOf(items: Labelled[], source: string | undefined): Upload {
  const times = [...new Set(items.flatMap(({ label }) => label.time ?? []))].sort();
  const unread = [...new Set(items.flatMap(({ label }) => label.unreadTime ?? []))];
  // Where a time cannot be read, nothing says which attempt is the latest, so all are looked at.
  const counted = items.filter(({ label }) => unread.length > 0 || label.time === times.at(-1));
  const latest = counted.sort((a, b) => (b.label.order ?? 0) - (a.label.order ?? 0));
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
    sendings: [...grouped(latest, ({ label }) => String(label.order)).values()].map(sendingOf),
    guesses: [
      ...(times.length > 1 && unread.length === 0
        ? [`Graded the latest of ${times.length} attempts.`]
        : []),
      ...unread.map(
        (text) =>
          `The time "${text}" could not be read, so it decides neither lateness nor the latest attempt.`,
      ),
    ],
    formerIds: [],
  };
}
