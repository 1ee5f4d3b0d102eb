// "bullseye-kit/game-page": what a game's page imports. This runs in the browser.
import { bundle } from "./bundle";
import type { Exports } from "./bundle";
import { countRound } from "./loop-limit";

export { clearCrash, crashText, showCrashes } from "./crashes";
export { element } from "./element";
export { whenHandingIn } from "./handing-in";
export { openedFile, saveOpenedFile } from "./served-file";
export { inSlices } from "./slices";
export {
  forget,
  openStorage,
  ownFiles,
  ownMedia,
  recall,
  remember,
  rememberedKeys,
  saveFile,
  whenKept,
  whenRememberedElsewhere,
} from "./storage";

const loaded = new Map<string, { exports: Exports }>();

/** The exports of one of the answer's files, or of given code. */
export function load<Code>(name: string): Code {
  if (!loaded.has(name)) {
    const { imports, run } = bundle().modules[name] ?? {
      run: (): never => {
        throw new Error(`${name} is missing`);
      },
    };
    const module = { exports: {} };
    loaded.set(name, module);
    run(module.exports, (specifier) => load(imports[specifier] ?? specifier), module, countRound);
  }
  return loaded.get(name)?.exports as Code;
}

export function settings<Settings>(): Settings {
  return bundle().settings as Settings;
}
