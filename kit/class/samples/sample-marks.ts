// Marks for the made-up class: two sample markers, part of the way through, who disagree once.
import { randomWhole, seededRandom } from "../../../grader/base";
import { markedWork } from "../store/record-format";
import type { StoredClass } from "../open-class";
import { partMarks } from "../../grades/hand-score";
import { useName } from "../../grades/marks";
import type { Entry } from "../../grades/marks";

const MARKERS = ["Sample Marker A", "Sample Marker B"];
const COMMENTS = [
  { text: "A sample comment on the whole, with no points.", points: 0 },
  { text: "A sample comment on a line, which costs a point.", points: -1 },
];

export function addSampleMarks({
  markFiles,
  settings,
  roster: { ids },
  recordOf,
}: StoredClass): void {
  if (markFiles.entries.length > 0) return;
  const random = seededRandom("sample marks");
  const entries: object[] = [];
  const add = (marker: number, entry: object): void => {
    const at = new Date(entries.length * 1000).toISOString();
    entries.push({
      id: `sample ${entries.length}`,
      by: MARKERS[marker],
      at,
      replaces: [],
      ...entry,
    });
  };
  COMMENTS.forEach((value, index) => add(0, { kind: "comment", name: `sample ${index}`, value }));
  ids
    .toSorted()
    .slice(0, ids.length / 2)
    .forEach((student, index) => {
      const record = recordOf(student);
      const { result, ownWork } = record;
      if (result.status !== "graded" || !ownWork?.games.at(0)?.title) return;
      const about = { student, work: markedWork(record) };
      const criteria = partMarks(settings.byHand, markFiles.marks, student).flatMap(
        (part) => part.criteria,
      );
      for (const { name, maxScore } of criteria)
        add(index % 2, {
          ...about,
          kind: "criterion",
          name,
          value: randomWhole(random, Math.ceil(maxScore / 2), maxScore),
        });
      const use =
        index % 2 === 0
          ? { comment: "sample 0" }
          : { comment: "sample 1", file: result.files?.[0].name, line: 12 };
      add(index % 2, {
        ...about,
        kind: "use",
        name: useName(use.comment, use, about.work),
        value: use,
      });
      if (index === 1) add(0, { ...about, kind: "criterion", name: criteria[0].name, value: 1 });
    });
  markFiles.append(entries as Entry[]);
}
