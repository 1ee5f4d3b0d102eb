// Which of the instructor's overrides apply, and to whom.
import fs from "node:fs";
import { listed } from "../../../grader/base";
import { forUser, realPath } from "../../../grader/node";
import type { LatePolicy } from "../../grades/facts";
import { isBeforeDue } from "../../grades/settle";
import { looseId } from "../../lms/match";
import { hashOf } from "../store/hashes";
import { hasRows, readOverrides } from "./overrides-sheet";
import type { OverrideRow, Overrides } from "./overrides-sheet";

/** The same for a row that decides the same, however its file was saved. */
export function rowHash({ id, score, adjust, due, waive, excuse, reason }: OverrideRow): string {
  const decided = [looseId(id), score, adjust, due?.toMillis(), waive, excuse, reason];
  return hashOf(JSON.stringify(decided)).slice(0, 16);
}

/**
 * @param ownFile overrides.csv in the folder of results
 * @param givenFile the file of --overrides, which takes its place
 */
export function overridesFor(
  ownFile: string,
  givenFile: string | undefined,
  policy: LatePolicy | undefined,
  maxScore: number,
): Overrides {
  const file = givenFile ?? ownFile;
  if (!givenFile && !fs.existsSync(ownFile)) return { overrides: [], notices: [] };
  const { overrides, notices } = readOverrides(file, policy?.zone ?? "UTC", maxScore);
  if (realPath(file) !== realPath(ownFile) && fs.existsSync(ownFile) && hasRows(ownFile)) {
    notices.push(
      `${forUser(ownFile)} is not used, since --overrides is ${forUser(file)}. Move its rows there, or give --overrides none.`,
    );
  }
  const isEarly = (override: OverrideRow): boolean => isBeforeDue(override, policy);
  for (const { id, due } of overrides.filter(isEarly)) {
    notices.push(
      `The extension for ${id}, to ${due?.toFormat("yyyy-MM-dd HH:mm")}, is before the due time of ${policy?.due.toFormat("yyyy-MM-dd HH:mm")}, so it is not used.`,
    );
  }
  return {
    notices,
    overrides: overrides.map((override) =>
      isEarly(override) ? { ...override, due: undefined } : override,
    ),
  };
}

/** Everyone's id in our results, with the other ids by which the gradebook knows them. */
export type Aliases = Map<string, string[]>;

/** Those whom an id may mean: as it is written, as a spreadsheet may have changed it, or as another id of theirs. */
export function meantBy(id: string, aliases: Aliases): string[] {
  if (aliases.has(id)) return [id];
  const all = [...aliases.keys()];
  const isAlike = (other: string): boolean => looseId(other) === looseId(id);
  const alike = all.filter(isAlike);
  return alike.length > 0 ? alike : all.filter((each) => aliases.get(each)?.some(isAlike));
}

/** Gives each override its student. One that scores or excuses an unknown id is for a student who handed nothing in. */
export function matchOverrides(
  overrides: OverrideRow[],
  aliases: Aliases,
): { byId: Map<string, OverrideRow[]>; notices: string[] } {
  const byId = new Map<string, OverrideRow[]>();
  const notices: string[] = [];
  for (const override of overrides) {
    const { id, score, excuse } = override;
    const alike = meantBy(id, aliases);
    const owner = alike.at(0) ?? id;
    if (alike.length > 1)
      notices.push(
        `The override for ${id} could be for ${listed(alike, "or")}, so it is not used.`,
      );
    else if (alike.length === 0 && score === undefined && !excuse)
      notices.push(
        `The override for ${id} matches no hand-in and gives no score, so it is not used.`,
      );
    else byId.set(owner, [...(byId.get(owner) ?? []), override]);
    if (alike.length === 1 && owner !== id)
      notices.push(`The override for ${id} is taken to be for ${owner}.`);
  }
  return { byId, notices };
}
