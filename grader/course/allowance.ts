// What one check or test may use: the usual limits, or more where the solution needs it.
import { LIMITS, MB } from "../limits";
import { currentRerun } from "../sandbox/rerun";
import type { Assignment } from "./assignment";

/** An answer may need this many times what the solution does. */
export const HEADROOM = { work: 10, memory: 2 };

/** About what the sandbox gets through in a check's usual time, on a slow machine. */
export const FUEL_IN_CHECK_TIME = 1_000_000_000;

export interface Allowance {
  /** The fuel in place of one of the usual figures. */
  fuel(usual: number): number;
  /** The same, for the little that is given once the hand-in has run away. */
  ration(usual: number): number;
  /** How many times the usual time. */
  stretch: number;
}

export function allowanceFor({ limits, measured, isMeasuring }: Assignment, id: string): Allowance {
  const ceiling = isMeasuring ? limits.work * LIMITS.solutionFuel : 0;
  const roomFor = (figures: Record<string, number> = {}): number =>
    Object.hasOwn(figures, id) ? HEADROOM.work * figures[id] : 0;
  const ration = (usual: number): number => Math.max(limits.work * usual, roomFor(measured?.fuel));
  const wholeFuel = Math.max(ceiling, roomFor(measured?.wholeFuel));
  return {
    ration,
    fuel: (usual) => Math.max(ceiling, ration(usual)) * (currentRerun()?.fuelFactor ?? 1),
    stretch: Math.max(limits.work, wholeFuel / FUEL_IN_CHECK_TIME),
  };
}

export function memoryFor({ limits, measured, isMeasuring }: Assignment): number {
  const needed = isMeasuring
    ? LIMITS.solutionMemoryMb
    : HEADROOM.memory * (measured?.memoryMb ?? 0);
  const raised = Math.ceil(Math.min(LIMITS.mostMemoryMb, Math.max(limits.memoryMb, needed))) * MB;
  return Math.max(LIMITS.guestMemoryBytes, raised);
}
