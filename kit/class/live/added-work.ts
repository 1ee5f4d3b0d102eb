// Work that came another way than the LMS, such as by email. The instructor saves it in the results.
import { grouped } from "../../../grader/base";
import { plainLabels, withAdded } from "../download/added";
import { childrenOf, topName } from "../download/items";
import type { Download } from "../download/students";
import { uploadOf } from "../download/upload";
import type { Upload } from "../download/upload";
import type { ResultsFolder } from "../store/results-folder";
import type { Listed } from "./live-class";

export const ADDED_FOLDER = "added";

export function withAddedWork(
  uploads: Upload[],
  people: Listed[],
  results: ResultsFolder,
): Pick<Download, "uploads" | "strays" | "notices"> {
  const isUsed = results.list(ADDED_FOLDER).length > 0;
  const items = isUsed ? childrenOf(results.path(ADDED_FOLDER), results.folder) : [];
  const labels = plainLabels(items.map(topName), grouped(items, topName));
  const added = items.flatMap((item, index) => {
    const label = labels[index];
    return label ? [uploadOf([{ ...item, label }], undefined)] : [];
  });
  // It may also be from someone who has handed nothing in to the LMS.
  const handedIn = new Set(uploads.map(({ student }) => student.id));
  const others = [...grouped(people, ({ handInId }) => handInId)]
    .filter(([id]) => !handedIn.has(id))
    .map(([id, [{ name, group }]]): Upload => {
      const student = { id, name: group?.name ?? name };
      return { student, sendings: [], guesses: [], formerIds: [] };
    });
  const all = withAdded([...uploads, ...others], added, {
    place: `in ${ADDED_FOLDER}/`,
    source: "the LMS",
  });
  return {
    uploads: all.filter(({ sendings }) => sendings.length > 0),
    strays: items.flatMap((item, index) => (labels[index] ? [] : `${ADDED_FOLDER}/${item.path}`)),
    notices: [],
  };
}
