import { load } from "bullseye-kit/game-page";
import type { Part } from "../given";
import { BUILT_IN_PARTS } from "../given/table";

/** Games can be made and played before the student has written any part. */
export function ownParts(): Part[] {
  try {
    return load<{ myParts(): Part[] }>("Parts.ts").myParts();
  } catch (error) {
    if (String((error as Error | undefined)?.message).startsWith("Not started")) return [];
    throw error;
  }
}

export function allParts(): Part[] {
  return [...BUILT_IN_PARTS, ...ownParts()];
}
