// A slip at a boundary is often made in every branch of a function, and then no single edit makes a check pass.
import { grouped } from "../../base/lists";
import type { CodeMap, Repair } from "../code-map";

/** For each function, the same change of a bound in all its conditions at once. It blames the first. */
export function repeatedRepairs({ places, repairs }: CodeMap): Repair[] {
  const bounds = repairs.filter(
    ({ kind, place }) => kind === "bound" && places[place].routine !== undefined,
  );
  const alike = grouped(
    bounds,
    ({ place, splices }) => `${places[place].routine} ${splices[0].text}`,
  );
  return [...alike.values()]
    .filter((group) => group.length > 1)
    .map((group) => ({
      ...group[0],
      within: undefined,
      splices: group.flatMap(({ splices }) => splices),
    }));
}
