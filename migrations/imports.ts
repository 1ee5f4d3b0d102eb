// The first release's checks imported the kit by its files' paths. Those fail now, and this says what to write.

const MOVED: [path: RegExp, advice: string][] = [
  [
    /\/grader\/checks\/check\b/,
    '"bullseye-kit/checks". There a mistake is { when, hint } and not a pair, Trial is CheckContext, and Shortfall is Mismatch',
  ],
  [/\/kit\/canvas\//, '"bullseye-kit/checks"'],
  [/\/kit\/base\//, '"bullseye-kit/basics"'],
  [/\/kit\/given\/([^/]+)/, '"bullseye-kit/$1"'],
];

/** @returns a sentence, if this is such an import */
export function adviceOnImport(specifier: string): string | undefined {
  for (const [path, advice] of MOVED) {
    const [found] = path.exec(specifier) ?? [];
    if (found) return `In its place, import ${found.replace(path, advice)}.`;
  }
  return undefined;
}
