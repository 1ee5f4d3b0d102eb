// Completion and help for an editor, from the same sources and settings that are graded.
import ts from "typescript";
import { host } from "../host";
import { compilerOptions } from "./options";
import {
  importResolver,
  libraryAt,
  libraryFolder,
  libraryText,
  pathInProgram,
  withOwnNames,
} from "./program";
import type { Source } from "./sources";

/** A place in one of the sources. */
export interface Spot {
  course: string;
  sources: Source[];
  file: string;
  offset: number;
}

export interface Suggestion {
  name: string;
  /** As TypeScript calls it, such as "method". */
  kind: string;
  /** Whether it is the student's own or a member, and not one of the globals. */
  isNear: boolean;
}

export interface Help {
  from: number;
  to: number;
  signature: string;
  comment: string;
}

/** TypeScript ranks globals and keywords from this text on. */
const FIRST_FAR_RANK = "15";

let current: { course: string; byPath: Map<string, Source> };
let service: ts.LanguageService | undefined;

function textOf(file: string): string | undefined {
  const library = libraryAt(file);
  if (library === undefined) return current.byPath.get(file)?.text;
  return libraryText(library, { wholeDom: false, rawMemory: true });
}

function newService(): ts.LanguageService {
  const snapshots = new Map<string, ts.IScriptSnapshot | undefined>();
  const snapshotOf = (file: string): ts.IScriptSnapshot | undefined => {
    const text = textOf(file);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  };
  return ts.createLanguageService({
    getCompilationSettings: () => compilerOptions(current.course),
    getScriptFileNames: () => [...current.byPath.keys()],
    getScriptVersion: (file) => current.byPath.get(file)?.text ?? "",
    getScriptSnapshot(file): ts.IScriptSnapshot | undefined {
      if (current.byPath.has(file) || !snapshots.get(file)) snapshots.set(file, snapshotOf(file));
      return snapshots.get(file);
    },
    resolveModuleNameLiterals: (...args) => importResolver(current.byPath)(...args),
    getDefaultLibFileName: () => `${libraryFolder()}/lib.d.ts`,
    getCurrentDirectory: () => host().rootFolder,
    useCaseSensitiveFileNames: () => true,
    fileExists: (file) => current.byPath.has(file),
    readFile: () => undefined,
  });
}

function serviceFor({ course, sources }: Spot): ts.LanguageService {
  current = { course, byPath: new Map(sources.map((each) => [pathInProgram(each.name), each])) };
  return (service ??= newService());
}

export function suggestionsAt(spot: Spot): Suggestion[] {
  const found = serviceFor(spot).getCompletionsAtPosition(
    pathInProgram(spot.file),
    spot.offset,
    {},
  );
  // Where a new name is being made up, there are only keywords to offer, and they would be in the way.
  if (!found || found.entries.every(({ kind }) => kind === ts.ScriptElementKind.keyword)) return [];
  return found.entries
    .filter(
      ({ name, kindModifiers = "" }) =>
        /^[\p{L}_$#]/u.test(name) && !kindModifiers.includes("deprecated"),
    )
    .map(({ name, kind, sortText }) => ({ name, kind, isNear: sortText < FIRST_FAR_RANK }));
}

function helpFrom({
  displayParts,
  documentation,
  tags = [],
}: ts.QuickInfo | ts.CompletionEntryDetails): Pick<Help, "signature" | "comment"> {
  const tagLines = tags.map(
    ({ name, text }) => `${name === "param" ? "" : `${name} `}${ts.displayPartsToString(text)}`,
  );
  const prose = ts.displayPartsToString(documentation).replace(/\[MDN Reference\].*|\*\*|`/g, "");
  return {
    signature: withOwnNames(ts.displayPartsToString(displayParts)).replace(
      /^\((method|property|alias|parameter)\) |\nimport .*/g,
      "",
    ),
    comment: [prose.trim(), ...tagLines].filter(Boolean).join("\n"),
  };
}

export function helpAt(spot: Spot): Help | undefined {
  const info = serviceFor(spot).getQuickInfoAtPosition(pathInProgram(spot.file), spot.offset);
  if (!info) return undefined;
  const { start, length } = info.textSpan;
  return { from: start, to: start + length, ...helpFrom(info) };
}

/** For one of the suggestions at a spot. */
export function helpFor(spot: Spot, name: string): Help | undefined {
  const [file, { offset }] = [pathInProgram(spot.file), spot];
  const details = serviceFor(spot).getCompletionEntryDetails(
    file,
    offset,
    name,
    {},
    undefined,
    {},
    undefined,
  );
  return details && { from: offset, to: offset, ...helpFrom(details) };
}
