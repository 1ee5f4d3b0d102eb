// An entry point for kit/. The grader on Node. Importing this makes Node its host.
import "./host";

export { cache } from "./cache";
export { builtScript, pageScript } from "./course-code/load";
export { diskFolder } from "./disk-folder";
export { readBytes, readBytesIfThere, writeWhole } from "./files";
export { Grader } from "./grader";
export { ArchiveError } from "./intake/archive-entry";
export { archiveKind, firstBytes, readArchive } from "./intake/archives";
export { contentsAt, contentsOfParts } from "./intake/gather";
export type { Part } from "./intake/gather";
export { readHandIn } from "./intake/read-hand-in";
export { endProcess, whenParentEnds } from "./parent-process";
export {
  cacheFolder,
  filesUnder,
  forUser,
  fromUser,
  inPackage,
  isInstalled,
  packageRoot,
  realPath,
  userFolder,
} from "./paths";
export { defaultJobs, inPool } from "./pool";
export { deadlineIn } from "./processor-time";
