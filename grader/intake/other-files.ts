// The files of a hand-in beside the required ones: its documents, and whatever might be imported.
import path from "path-browserify";
import { isProject, requiredFiles } from "../course/assignment";
import { LIMITS } from "../limits";
import { prefer } from "./choose";
import type { FoundFile } from "./contents";
import { isUntouched, withoutLayout } from "./copies";
import { addFile } from "./hand-in";
import type { OpenHandIn } from "./hand-in";
import { folderOf, isDocumentName, isMeantAs, plainName, rootOf } from "./names";

function add(handIn: OpenHandIn, name: string, { bytes }: FoundFile): void {
  if (bytes && bytes.length <= LIMITS.sourceBytes) addFile(handIn, name, bytes);
  else handIn.tooLarge.push(name);
}

/** One that is filled in beats the template wherever it lies, as when it was uploaded beside an archive. */
function addDocument(handIn: OpenHandIn, name: string, files: FoundFile[], folder: string): void {
  const written = prefer(
    files.filter((file) => isMeantAs(file.path, name)),
    (file) => !isUntouched(file, name, handIn.assignment),
  );
  const [chosen] = prefer(
    written,
    (file) => folderOf(file.path) === folder,
    (file) => path.basename(file.path) === name,
  );
  if (!chosen) return;
  const rival = written.find((file) => withoutLayout(file) !== withoutLayout(chosen));
  if (rival) handIn.notes.push({ kind: "rival-document", path: chosen.path, rival: rival.path });
  else if (folderOf(chosen.path) !== folder)
    handIn.notes.push({ kind: "other-folder", file: name, path: chosen.path });
  add(handIn, name, chosen);
}

/** Adds them under their names as seen from the chosen folder. */
export function addOtherFiles(handIn: OpenHandIn, found: FoundFile[], folder: string): void {
  const { assignment } = handIn;
  const nameOf = (file: FoundFile): string => path.relative(`/${folder}`, `/${file.path}`);
  // Beside a project lie other projects, which are none of its business.
  const isNear = (file: FoundFile): boolean =>
    !isProject(assignment) || !nameOf(file).startsWith("../") || isDocumentName(file.path);
  const files = found.filter(
    (file) => isNear(file) && !/(^|\/)(solution|starter)s?\//i.test(nameOf(file)),
  );
  for (const document of assignment.documents) addDocument(handIn, document, files, folder);
  const named = [...requiredFiles(assignment), ...assignment.documents];
  const others = new Map<string, FoundFile>();
  // A project may have src/index.js beside index.js.
  const isNamed = (file: FoundFile, name: string): boolean =>
    isMeantAs(file.path, name) &&
    (!isProject(assignment) || isDocumentName(name) || rootOf(file.path, name) === folder);
  for (const file of files.filter((each) => !named.some((name) => isNamed(each, name)))) {
    const exact = nameOf(file);
    others.set(exact.replace(/(?<=\.\w+)\.txt$/i, ""), file);
    // A helper may have gained "-1" on its way, just as a required file may. For a project, see loose-files.ts.
    const plain = path.join(path.dirname(exact), plainName(exact));
    if (!others.has(plain) && !isProject(assignment)) others.set(plain, file);
  }
  for (const [name, file] of others) add(handIn, name, file);
}
