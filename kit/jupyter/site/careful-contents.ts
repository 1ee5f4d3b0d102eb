// JupyterLite's storage lacks some guards that a disk behind JupyterLab has.
import { Notification } from "@jupyterlab/apputils";
import { ServerConnection } from "@jupyterlab/services";
import type { Work } from "../extension/work/work";

/** JupyterLab answers this status by asking whether to overwrite. */
const CONFLICT = 409;

/** A rename from a tab shows no error by itself. */
function told(error: Error): Error {
  Notification.warning(`Not renamed. ${error.message}`, { autoClose: 8000 });
  return error;
}

export function guardContents(work: Work, onFailedSave: () => void): void {
  const { contents } = work;
  const [rename, save] = [contents.rename.bind(contents), contents.save.bind(contents)];
  contents.rename = async (from, to): ReturnType<typeof rename> => {
    // It would take the sign for an escape, and never find the file again.
    if (to.includes("%")) throw told(new Error("A name cannot have % in it here."));
    if (!(await work.exists(to))) return rename(from, to);
    const response = new Response(null, { status: CONFLICT });
    throw told(new ServerConnection.ResponseError(response, `${to} is there already.`));
  };
  contents.save = (...args): ReturnType<typeof save> =>
    save(...args).catch((error: unknown) => {
      onFailedSave();
      throw error;
    });
}
