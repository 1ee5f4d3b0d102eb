// Who gets a row: the download's students, those of earlier runs, and those whom only an override names.
import { listed } from "../../../grader/base/words";
import { matchOverrides } from "./decisions";
import type { Student, Upload } from "./download/upload";
import { who } from "../../lms/people";
import { naming } from "../naming";
import type { ResultsFolder } from "./results-folder";
import type { ClassSettings } from "./settings";
import type { Override } from "./sheets/overrides";
import { fromEveryStudent, withdrawStudent } from "./stored-records";

export interface Roster {
  ids: string[];
  /** As the download has them, or else an earlier one. */
  students: Map<string, Student>;
  uploads: Map<string, Upload>;
  overrides: Map<string, Override[]>;
  notices: string[];
}

/** Also takes away the pages of those who no longer get a row. */
export function rosterFor(
  download: Upload[],
  results: ResultsFolder,
  settings: ClassSettings,
): Roster {
  const {
    standings,
    kept: { remove = [] },
  } = settings.record;
  const stored = fromEveryStudent(results, ({ student, isAbsent }) => ({ ...student, isAbsent }));
  const uploads = new Map(download.map((upload) => [upload.student.id, upload]));
  const known = new Map([...standings, ...stored].map(({ id, name = id }) => [id, { id, name }]));
  const students = new Map<string, Student>(stored.map((student) => [student.id, student]));
  // A resend in a folder of its own has only an id.
  for (const { student } of download)
    if (student.source || !students.has(student.id)) students.set(student.id, student);
  const absent = stored
    .filter(({ id, isAbsent }) => isAbsent && !uploads.has(id))
    .map(({ id }) => id);
  const phantoms = download
    .flatMap(({ formerIds }) => formerIds)
    .filter((id) => known.has(id) && !uploads.has(id));
  const earlier = [...known.values()].filter(
    ({ id }) => !uploads.has(id) && ![...absent, ...phantoms, ...remove].includes(id),
  );
  const handedIn = [...uploads.keys(), ...earlier.map(({ id }) => id)].filter(
    (id) => !remove.includes(id),
  );

  const { byId, notices } = matchOverrides(
    settings.overrides.filter(({ id }) => !remove.includes(id)),
    handedIn,
  );
  const ids = [...new Set([...handedIn, ...byId.keys()])];
  for (const id of [...absent, ...phantoms, ...remove].filter((each) => !ids.includes(each)))
    withdrawStudent(results, id, !remove.includes(id));
  const [removed, unknown] = [true, false].map((isKnown) =>
    remove.filter((id) => (uploads.has(id) || known.has(id)) === isKnown),
  );
  return {
    ids,
    students,
    uploads,
    overrides: byId,
    notices: [
      ...notices,
      ...naming(
        "Not in this download, so their earlier hand-ins stand (--remove ID leaves one out)",
        download.length === 0 ? [] : earlier.map(who),
      ),
      ...naming("No longer counted as students, being resends", phantoms),
      ...naming("Left out by --remove (--remove none brings them back)", removed),
      ...(unknown.length > 0 ? [`--remove names ${listed(unknown)}, which is nobody's id.`] : []),
    ],
  };
}
