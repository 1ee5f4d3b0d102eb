// What code may use where it is run as a program, and nowhere else.
import { LIBRARY_PREFIX } from "../library/catalogue";

/** The entry of the library that makes the sandbox a terminal. */
export const PROGRAM_ENTRY = `${LIBRARY_PREFIX}program`;

/** These need a real terminal, so the library has entries in their place. No course need install them. */
export const INPUT_PACKAGES = ["prompt-sync", "readline-sync"];

/** The entries that only a course with a program needs. */
export const PROGRAM_ENTRIES = ["program", ...INPUT_PACKAGES];

const NAMES =
  /\b(prompt|confirm|alert|process\.(stdin|openStdin|on|once|off|emit|addListener|removeListener|removeAllListeners))\b/g;

export function isOfPrograms(name: string): boolean {
  return name.replace(NAMES, "") === "";
}

export function withoutNamesOfPrograms(code: string): string {
  return code.replace(NAMES, "");
}

export function isInputPackage({ program }: { program?: string }, specifier: string): boolean {
  return program !== undefined && INPUT_PACKAGES.includes(specifier);
}
