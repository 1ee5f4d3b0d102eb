// JupyterLite's storage lacks some guards that a disk behind JupyterLab has.
import { Notification } from "@jupyterlab/apputils";
import { ServerConnection } from "@jupyterlab/services";
import type { Contents } from "@jupyterlab/services";
import { Buffer } from "buffer";
import { decodeText } from "../../../grader/base";
import type { Work } from "../extension/work/work";

/** JupyterLab answers this status by asking whether to overwrite. */
const CONFLICT = 409;

/** A rename from a tab shows no error by itself. */
function told(error: Error): Error {
  Notification.warning(`Not renamed. ${error.message}`, { autoClose: 8000 });
  return error;
}

/** A file that is not UTF-8 is stored as base64. The editor would show that, and then save it as the file's text. */
function asText(file: Contents.IModel): Contents.IModel {
  if (file.format !== "base64" || typeof file.content !== "string") return file;
  const { text } = decodeText(Buffer.from(file.content, "base64"));
  return { ...file, format: "text", content: text };
}

export function guardContents(work: Work, onFailedSave: () => void): void {
  const { contents } = work;
  const [rename, save] = [contents.rename.bind(contents), contents.save.bind(contents)];
  const get = contents.get.bind(contents);
  contents.get = async (path, options): ReturnType<typeof get> => {
    const file = await get(path, options);
    return options?.format === "text" ? asText(file) : file;
  };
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
