// All that we use of tslab. It brings a TypeScript of its own, so it is loaded only when it is asked for.
import { publishDisplay } from "./displays";

/** What a cell gets from `import * as tslab from "tslab"`. */
export function tslabForCells(): unknown {
  // Its `display` sends through this.
  Object.assign(require("tslab/dist/jupyter") as object, { lastWriteDisplayData: publishDisplay });
  return require("tslab") as unknown;
}
