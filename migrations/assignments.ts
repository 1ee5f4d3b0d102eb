// The settings of an assignment, as earlier releases had them.

/** Specimens were once held strictly only on request. */
export function withoutRetiredFields(manifest: unknown): unknown {
  if (typeof manifest !== "object" || manifest === null || !("strictSpecimens" in manifest))
    return manifest;
  const { strictSpecimens, ...rest } = manifest;
  return rest;
}

/**
 * A rubric that was saved before a check was written still works, and gives that check no points.
 * @param laterChecks the checks that came after the assignment's first release
 * @param weighted the checks that the rubric weighs
 */
export function checksAddedSince(laterChecks: string[], weighted: string[]): string[] {
  return weighted.length === 0 ? [] : laterChecks.filter((id) => !weighted.includes(id));
}

/** Before there was `hints`, a specimen named its hint in `says`. */
export function hintWordsOf({ hints, says }: { hints?: string[]; says: string }): string[] {
  return hints ?? (says === "" ? [] : [says]);
}
