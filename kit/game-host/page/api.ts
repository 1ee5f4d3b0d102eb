// "bullseye-kit/game-page": what a game's page imports. This runs in the browser.
import { ModuleLoader } from "../../../grader/modules";
import { bundle } from "./bundle";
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

const loader = new ModuleLoader({
  resolve: (from, specifier): string => bundle().modules[from].imports[specifier] ?? specifier,
  run(name, module, require): void {
    if (!(name in bundle().modules)) throw new Error(`${name} is missing`);
    bundle().modules[name].run(module.exports, require, module, countRound);
  },
});

/** The exports of one of the answer's files, or of given code. */
export function load<Code>(name: string): Code {
  return loader.load(name) as Code;
}

export function settings<Settings>(): Settings {
  return bundle().settings as Settings;
}
