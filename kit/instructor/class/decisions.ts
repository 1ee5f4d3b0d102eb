// Which of the instructor's overrides apply, and to whom.
import fs from "node:fs";
import { messageOf } from "../../../grader/base/errors";
import { listed } from "../../../grader/base/words";
import { forUser, realPath } from "../../../grader/node/paths";
import type { LatePolicy } from "./late-policy";
import { idKey } from "../../lms/csv";
import { readOverrides } from "./sheets/overrides";
import type { Override, Overrides } from "./sheets/overrides";

function hasRows(file: string, maxScore: number): boolean {
  try {
    return readOverrides(file, "UTC", maxScore).overrides.length > 0;
  } catch (error) {
    return messageOf(error).includes(", row ");
  }
}

/** Such an extension would make a student later. */
export function isBeforeDue({ due }: Override, policy: LatePolicy | undefined): boolean {
  return Boolean(due && policy && due < policy.due.startOf("minute"));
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
  if (
    realPath(file) !== realPath(ownFile) &&
    fs.existsSync(ownFile) &&
    hasRows(ownFile, maxScore)
  ) {
    notices.push(
      `${forUser(ownFile)} is not used, since --overrides is ${forUser(file)}. Move its rows there, or give --overrides none.`,
    );
  }
  const isEarly = (override: Override): boolean => isBeforeDue(override, policy);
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

/**
 * Gives each override its student: by the id as written, or else as a spreadsheet may have changed it.
 * One that sets a score for an unknown id is for a student who handed nothing in.
 */
export function matchOverrides(
  overrides: Override[],
  ids: string[],
): { byId: Map<string, Override[]>; notices: string[] } {
  const byId = new Map<string, Override[]>();
  const notices: string[] = [];
  for (const override of overrides) {
    const { id, score } = override;
    const alike = ids.includes(id)
      ? [id]
      : ids.filter((known) => idKey(known).toLowerCase() === idKey(id).toLowerCase());
    if (alike.length > 1)
      notices.push(
        `The override for ${id} could be for ${listed(alike, "or")}, so it is not used.`,
      );
    else if (alike.length === 0 && score === undefined)
      notices.push(
        `The override for ${id} matches no hand-in and gives no score, so it is not used.`,
      );
    else byId.set(alike.at(0) ?? id, [...(byId.get(alike.at(0) ?? id) ?? []), override]);
    if (alike.length === 1 && alike[0] !== id)
      notices.push(`The override for ${id} is taken to be for ${alike[0]}.`);
  }
  return { byId, notices };
}
