// "bullseye-kit/notebook": the framework's helpers, which api.d.ts documents, and those of the course's games.
import { gamesWith, host } from "../../../grader";
import type { Course } from "../../../grader";
import type * as Api from "./api";
import { check, checkStyle, progress, submit } from "./helpers/grading";
import { heatMap } from "./helpers/heat-map";
import { scatter, show, showEach, showLayers } from "./helpers/pictures";
import { play } from "./helpers/play";
import { run } from "./helpers/run";
import { showSource } from "./helpers/source";
import { stepThrough } from "./helpers/step-through";

const helpers: typeof Api = {
  ...{ check, checkStyle, progress, submit, play, run },
  ...{ heatMap, scatter, show, showEach, showLayers, showSource, stepThrough },
};

export function allHelpers(course: Course): object {
  const files = [...gamesWith(course, "lessons/index.ts").values()];
  const ofGames = host().courseModules(course.folder, files, { "bullseye-kit/notebook": helpers });
  return Object.assign({}, helpers, ...ofGames.map((load) => load())) as object;
}
