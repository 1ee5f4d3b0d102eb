// How likely each kind of repair is to be the one, before anything is run. The likelier are tried first.
import type { RepairKind } from "../code-map";

/** Kinds that apply in few places, and are seldom right by chance, stand high. */
const WEIGHTS: Record<RepairKind, number> = {
  "sort": 1,
  "binding": 1,
  "shared": 1,
  "called": 1,
  "entries": 0.7,
  "step": 0.6,
  "early": 0.7,
  "empty": 0.9,
  "scale": 0.3,
  "moved": 0.25,
  "bound": 0.7,
  "missing": 0.6,
  "logic": 0.5,
  "operator": 0.5,
  "method": 0.5,
  "lasting": 0.5,
  "constant": 0.4,
  "comparison": 0.4,
  "operand": 0.35,
  "statement": 0.35,
  "truthiness": 0.35,
  "name": 0.3,
  "order": 0.3,
  "property": 0.3,
  "unwrap": 0.25,
  "flow": 0.25,
  "brackets": 0.25,
  "off-by-one": 0.2,
  "wrap": 0.2,
  "copy": 0.2,
  "condition": 0.2,
};

/** @param rank how many of its kind come before it, for the same piece of code */
export function weightOf(kind: RepairKind, rank: number = 0): number {
  return WEIGHTS[kind] / (1 + rank / 2);
}
