// What Hand in saves, so that the game that is packed is the one that its author last saw.
import type { Library } from "./library";

/** A draft that was never saved may be only a trial, so it counts only if the author has no game file at all. */
export async function saveForHandIn(library: Library): Promise<void> {
  const listings = library.list();
  const ownFiles = listings.filter(({ file }) => file && !file.isExample);
  const unsaved = (ownFiles.length > 0 ? ownFiles : listings)
    .flatMap(({ draft }) => (draft?.record.isSaved === false ? [draft] : []))
    .sort((first, second) => second.record.time - first.record.time);
  for (const draft of ownFiles.length > 0 ? unsaved : unsaved.slice(0, 1)) {
    await library.save(draft);
    await draft.stored;
  }
}
