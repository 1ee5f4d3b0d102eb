// How tests ask for a page, and which files a page is made of.
import path from "path-browserify";
import { importsIn } from "../course/project/imports";
import type { SourceFile } from "../result";
import type { Environment } from "./protocol";

/** Importing one of these gives a test file a global `document`, as with mocha. */
const MAKES_GLOBALS = /^(jsdom-global|global-jsdom)(\/register(\.js)?)?$/;
const TESTING_LIBRARY = /^@testing-library\/(dom|user-event|jest-dom(\/[\w-]+)?)$/;

/** Whether the sandbox supplies this import itself, to tests. */
export function isPagePackage(specifier: string): boolean {
  return specifier === "jsdom" || MAKES_GLOBALS.test(specifier) || TESTING_LIBRARY.test(specifier);
}

export function isHtml(file: string): boolean {
  return /\.html?$/i.test(file);
}

/** HTML and CSS. */
export function isMarkup(file: string): boolean {
  return isHtml(file) || /\.css$/i.test(file);
}

/** What a project's configuration says for all its tests. */
export interface PageSettings {
  /** Such as "node" or "jsdom". */
  environment?: string;
  environmentOptions?: Environment;
  /** What is imported before each test file. */
  setup: string[];
}

function optionsIn(text: string): Environment {
  const [, json = "{}"] = /@(?:jest|vitest)-environment-options\s+(\{.*\})/.exec(text) ?? [];
  try {
    return JSON.parse(json) as Environment;
  } catch {
    return {};
  }
}

/**
 * @param files a test file, and then those that it brings along
 * @returns undefined if it has no global `document`. One that asks for happy-dom gets jsdom too.
 */
export function environmentOf(
  files: { text: string }[],
  settings: PageSettings,
): Environment | undefined {
  const [{ text }] = files;
  const imported = [...settings.setup, ...files.flatMap((file) => importsIn(file.text))];
  const [, asked = settings.environment ?? "node"] =
    /@(?:jest|vitest)-environment\s+(\S+)/.exec(text) ?? [];
  const hasGlobals = imported.some((each) => MAKES_GLOBALS.test(each));
  if (!hasGlobals && !/jsdom|happy-dom/.test(asked)) return undefined;
  const { url, html } = { ...settings.environmentOptions, ...optionsIn(text) };
  return { url, html };
}

/** @param tests with their helpers */
export function asksForPages(tests: SourceFile[], settings: PageSettings): boolean {
  return tests.some(
    (file) => environmentOf([file], settings) || importsIn(file.text).some(isPagePackage),
  );
}

/** The sandbox in which an assignment's ordinary tests run. */
export function guestFor({
  project,
}: {
  project: { hasPages?: boolean };
}): "page-guest" | "test-guest" {
  return project.hasPages ? "page-guest" : "test-guest";
}

/** The place in the project that an address in one of its files means. Undefined for another site's. */
export function placeOfAddress(from: string, address: string): string | undefined {
  const [place] = address.trim().split(/[?#]/);
  if (place === "" || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(place)) return undefined;
  const plain = place.replace(/(%[\da-f]{2})+/gi, (code) => {
    try {
      return decodeURIComponent(code);
    } catch {
      return code;
    }
  });
  return path.join(plain.startsWith("/") ? "." : path.dirname(from), plain);
}

/** The places of the scripts that some pages load. */
export function scriptsOf(files: SourceFile[]): string[] {
  const tags = /<script\b[^<>]*?\ssrc\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))/gi;
  return (
    files
      .filter(({ name }) => isHtml(name))
      .flatMap(({ name, text }) =>
        [
          ...[...text.matchAll(tags)].map((found) => found.slice(1).join("")),
          ...importsIn(text),
        ].flatMap((address) => placeOfAddress(name, address) ?? []),
      )
      // A page may ask for app.js where the answer is app.ts.
      .flatMap((place) => [place, place.replace(/js$/, "ts")])
  );
}
