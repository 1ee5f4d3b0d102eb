import { advanceToNextLevelAction } from "./actions/advance-to-next-level";
import { alterLivesAction } from "./actions/alter-lives";
import { alterResourcesAction } from "./actions/alter-resources";
import { alterScoreAction } from "./actions/alter-score";
import { loseGameAction } from "./actions/lose-game";
import { loseLevelAction } from "./actions/lose-level";
import { spawnWaveAction } from "./actions/spawn-wave";
import { winGameAction } from "./actions/win-game";
import { winLevelAction } from "./actions/win-level";
import { currentLevelLossCondition } from "./conditions/current-level-loss";
import { currentLevelWonCondition } from "./conditions/current-level-won";
import { enemiesClearedCondition } from "./conditions/enemies-cleared";
import { livesCountCondition } from "./conditions/lives-count";
import { onscreenArchetypeCountCondition } from "./conditions/onscreen-archetype-count";
import { temporalCondition } from "./conditions/temporal";
import type { Part } from "./parts";
import { basicCost } from "./strategies/basic-cost";
import { chunkAreaEffect } from "./strategies/chunk-area-effect";
import { chunkHealthEffect } from "./strategies/chunk-health-effect";
import { directedDistanceMovement } from "./strategies/directed-distance-movement";
import { freezeSpriteEffect } from "./strategies/freeze-sprite-effect";
import { fullRotation } from "./strategies/full-rotation";
import { health } from "./strategies/health";
import { limitedRotation } from "./strategies/limited-rotation";
import { multipleGunsAttack } from "./strategies/multiple-guns-attack";
import { nearestRotation } from "./strategies/nearest-rotation";
import { pathMovement } from "./strategies/path-movement";
import { shootingAttack } from "./strategies/shooting-attack";
import { tickHealthEffect } from "./strategies/tick-health-effect";

/** Every part that comes with the engine. The engine, the reader and the forms learn of a part from its line here. */
export const BUILT_IN_PARTS: Part[] = [
  pathMovement,
  directedDistanceMovement,
  shootingAttack,
  multipleGunsAttack,
  fullRotation,
  limitedRotation,
  nearestRotation,
  chunkHealthEffect,
  chunkAreaEffect,
  freezeSpriteEffect,
  tickHealthEffect,
  health,
  basicCost,
  temporalCondition,
  livesCountCondition,
  onscreenArchetypeCountCondition,
  enemiesClearedCondition,
  currentLevelWonCondition,
  currentLevelLossCondition,
  spawnWaveAction,
  winLevelAction,
  loseLevelAction,
  advanceToNextLevelAction,
  winGameAction,
  loseGameAction,
  alterLivesAction,
  alterResourcesAction,
  alterScoreAction,
];
