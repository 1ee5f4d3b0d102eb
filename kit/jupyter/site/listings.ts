// To list one folder, JupyterLite reads all that it stores, and each cell needs every folder.
// Nothing but the course's own tabs can change a file here, so a listing is kept until one does.
import type { Contents } from "@jupyterlab/services";
import { folderOf } from "../../../grader";
import { workId } from "../extension/work/whose-work";
import type { Work } from "../extension/work/work";

export function keepListings(work: Work): void {
  const listings = new Map<string, Promise<Contents.IModel>>();
  const otherTabs = new BroadcastChannel(`bullseye changed ${workId()}`);

  /** A rename, or a save into a new folder, can change any listing. */
  const forget = (saved: string | undefined): void => {
    const wasKnown = saved !== undefined && listings.delete(folderOf(saved));
    if (!wasKnown) listings.clear();
  };
  const announce = (saved?: string): void => {
    forget(saved);
    otherTabs.postMessage({ saved });
  };
  otherTabs.onmessage = ({ data }: MessageEvent<{ saved?: string }>): void => forget(data.saved);

  const { contents } = work;
  contents.fileChanged.connect((_sender, { type, newValue }) =>
    announce(type === "save" ? newValue?.path : undefined),
  );
  // The one change that JupyterLite does not report.
  const restore = contents.restoreCheckpoint.bind(contents);
  contents.restoreCheckpoint = (path, id): Promise<void> =>
    restore(path, id).finally(() => announce(path));

  const list = work.list.bind(work);
  work.list = (folder): Promise<Contents.IModel> => {
    const listing = listings.get(folder) ?? list(folder);
    listings.set(folder, listing);
    listing.catch(() => listings.delete(folder));
    return listing;
  };
}
