// How JupyterLab loads an extension: as a container of webpack's module federation, which shares JupyterLab's own modules with it.
import type { PageWithStudent } from "../site/students";
import { EXTENSION_NAME } from "./config";

type ShareScope = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

/** The build supplies these two: the modules that the extension takes from JupyterLab, and the extension. */
declare const SHARED_MODULES: string[];
declare function runExtension(
  module: object,
  require: (name: string) => unknown,
  chosenStudent: unknown,
): void;

let scope: ShareScope;

async function sharedModule(name: string): Promise<[string, unknown]> {
  const [version] = Object.values(scope[name]);
  return [name, (await version.get())()];
}

const container = {
  init: (shared: ShareScope): void => void (scope = shared),
  async get(): Promise<() => unknown> {
    const modules = new Map(await Promise.all(SHARED_MODULES.map(sharedModule)));
    // JupyterLite opens its storage only once its extensions are there, so it waits for this too.
    const student = await (window as PageWithStudent).bullseyeStudent;
    const module = { exports: {} };
    runExtension(module, (name) => modules.get(name), student);
    return () => module.exports;
  },
};

const page = window as { _JUPYTERLAB?: object };
page._JUPYTERLAB = Object.assign(page._JUPYTERLAB ?? {}, { [EXTENSION_NAME]: container });
