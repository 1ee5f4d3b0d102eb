// What the name of a file in a project says of it.

const CONFIGURATION =
  /(^|\/)(\.[^/]*|[^/]*\.(config|conf)(\.\w+)?\.[cm]?[jt]s|(gulp|grunt|plop)file\.[cm]?js|(package|[jt]sconfig[^/]*|(jest|babel)\.config)\.json)$/i;
const TEST_FOLDER = /(^|\/)(__tests__|tests?|spec)\//;

/** JavaScript or TypeScript that can run. */
export function isCode(file: string): boolean {
  return /\.[cm]?[jt]s$/i.test(file) && !/\.d\.[cm]?ts$/i.test(file);
}

export function isJavaScript(file: string): boolean {
  return /\.[cm]?js$/i.test(file);
}

export function isJson(file: string): boolean {
  return /\.json$/i.test(file);
}

/** It steers a tool, and is no part of the program. */
export function isConfiguration(file: string): boolean {
  return CONFIGURATION.test(file);
}

/** Pictures, sound, archives and lock files, which nobody reads as text. */
export function isBulk(file: string): boolean {
  return (
    /\.(png|jpe?g|gif|webp|ico|bmp|mp[34]|wav|ogg|webm|mov|pdf|zip|t?gz|jar|woff2?|[ot]tf|eot|wasm|node|bin|db|sqlite3?|docx?|xlsx?|pptx?)$/i.test(
      file,
    ) || /(^|\/)(package-lock\.json|yarn\.lock|pnpm-lock\.yaml|\.DS_Store)$/.test(file)
  );
}

/** Such as "sum.test.js" and "sum.spec.ts". */
export function hasTestName(file: string): boolean {
  return /(^|\/)([^./][^/]*\.)?(test|spec)\.[cm]?[jt]sx?$/.test(file);
}

export function isInTestFolder(file: string): boolean {
  return TEST_FOLDER.test(file);
}

/** It lies where only tests and what serves them do. */
export function isAmongTests(file: string): boolean {
  return isInTestFolder(file) || /(^|\/)(__mocks__|__snapshots__|__fixtures__)\//.test(file);
}

export function declaresTests(text: string): boolean {
  return /^\s*(await )?(x?describe|x?it|x?test|suite|context)(\.(only|skip|todo|concurrent))*\s*(\(\s*["'`[]|\(\s*[\w.]+\s*,|\.each)/m.test(
    text,
  );
}
