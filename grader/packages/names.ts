// The names that packages have as modules.

/** A package that the answer and the tests share. */
export const PACKAGE_PREFIX = "<package>/";

/** The tests' own copy of a package, which student code cannot reach. */
export const TEST_PACKAGE_PREFIX = "<tests' package>/";

/** Vitest's `expect`, which the kit supplies itself: see kit/setup/bundles.ts. */
export const VITEST_EXPECT = "@bullseye/vitest-expect";

export function isOfPackage(name: string): boolean {
  return name.startsWith(PACKAGE_PREFIX) || name.startsWith(TEST_PACKAGE_PREFIX);
}

/** The import that a package's module stands for. */
export function specifierOf(name: string): string {
  return name.slice(name.indexOf(">/") + 2);
}
