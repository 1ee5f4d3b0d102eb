// "bullseye-kit/notebook". api.d.ts documents each helper.
import type * as Api from "./api";
import type * as Self from "./index";

export { check, checkStyle, progress, submit } from "./helpers/grading";
export { heatMap } from "./helpers/heat-map";
export { scatter, show, showCells, showEach, showScores } from "./helpers/pictures";
export { showField, showSource } from "../../../games/tower-defense/lessons/index";
export { play } from "./helpers/play";

/** Fails to compile if the helpers and their published types part ways. */
export type Published<Helpers extends typeof Api = typeof Self> = Helpers;
