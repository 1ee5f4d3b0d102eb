// JupyterLite's storage lacks some guards that a disk behind JupyterLab has.
import { ServerConnection } from "@jupyterlab/services";
import type { Work } from "../extension/work";

/** JupyterLab answers this status by asking whether to overwrite. */
const CONFLICT = 409;

export function guardContents(work: Work, onFailedSave: () => void): void {
  const { contents } = work;
  const [rename, save] = [contents.rename.bind(contents), contents.save.bind(contents)];
  contents.rename = async (from, to): ReturnType<typeof rename> => {
    // It would take the sign for an escape, and never find the file again.
    if (to.includes("%")) throw new Error("A name cannot have % in it here.");
    if (!(await work.exists(to))) return rename(from, to);
    const response = new Response(null, { status: CONFLICT });
    throw new ServerConnection.ResponseError(response, `${to} is there already.`);
  };
  contents.save = (...args): ReturnType<typeof save> =>
    save(...args).catch((error: unknown) => {
      onFailedSave();
      throw error;
    });
}
