// Who hands in together. A submission keeps the work of a group that its student has since left.
import { commonest } from "../../../../grader/base";
import type { Attempt } from "../../api";
import { GROUP, WITH_ID } from "./replies";
import type { Assignment } from "./replies";
import type { Service } from "./service";

export interface Group {
  id: string;
  name: string;
  /** Their ids, as the group is now. A grade goes to these. */
  members: string[];
}

export async function groupsOf(
  service: Service,
  course: string,
  { group_category_id: category }: Assignment,
): Promise<Group[]> {
  const all = category ? await service.list(GROUP, `${course}/groups`) : [];
  return Promise.all(
    all
      .filter((group) => group.group_category_id === category)
      .map(async ({ id, name }) => {
        const users = await service.list(WITH_ID, `/groups/${id}/users`);
        return { id, name, members: users.map((user) => user.id) };
      }),
  );
}

function keyOf(attempt: Attempt | undefined): string {
  return JSON.stringify([attempt?.time, attempt?.files.map(({ key }) => key)]);
}

/**
 * The attempts that a group has in common.
 * @param ofMembers each member's own
 * @returns undefined if this member's latest is other work than most of the group's
 */
export function sharedAttempts(own: Attempt[], ofMembers: Attempt[][]): Attempt[] | undefined {
  const withWork = ofMembers
    .filter((attempts) => attempts.length > 0)
    .sort(([a], [b]) => b.time.localeCompare(a.time));
  const latest = commonest(withWork.map(([attempt]) => keyOf(attempt)));
  if (own.length > 0 && keyOf(own[0]) !== latest) return undefined;
  const sharers = withWork.filter(([attempt]) => keyOf(attempt) === latest);
  const isShared = (attempt: Attempt): boolean =>
    sharers.every((attempts) => attempts.some((each) => keyOf(each) === keyOf(attempt)));
  return sharers.at(0)?.filter(isShared) ?? [];
}
