// The extension on the desktop.
import { IConnectionLost } from "@jupyterlab/application";
import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import { watchServer } from "./window/stopped-server";
import { pluginsFor } from "./plugins";

/** In place of JupyterLab's own dialog, which speaks of networks and configuration. */
const connectionPlugin: JupyterFrontEndPlugin<IConnectionLost> = {
  id: "bullseye:connection",
  provides: IConnectionLost,
  autoStart: true,
  activate({ serviceManager }): IConnectionLost {
    void watchServer(serviceManager.serverSettings);
    return () => Promise.resolve();
  },
};

export default [connectionPlugin, ...pluginsFor({})];
