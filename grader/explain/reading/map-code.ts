// Reads a hand-in's translated files, and lists their routines, their places, and the repairs worth trying at each.
import ts from "typescript";
import type { Module } from "../../compile/translation";
import { editorOf } from "../../edits/edits";
import type { Splice } from "../../edits/small-edit";
import type { CodeMap, Repair, RepairKind } from "../code-map";
import { lastingChangeBy, onACopy } from "./lasting";
import { omissionsAt } from "./omissions";
import { factsOf, isRoutine, roleOf, routineOf } from "./places";
import { pureAround } from "./pure";
import { repeatedRepairs } from "./repeated";
import { Translated } from "./translated";
import { weightOf } from "./weights";

/** What a node is inside. */
interface Around {
  routine?: { index: number; body: ts.Node; changed: Set<string> };
  place?: number;
}

function addFile(module: Module, { routines, places, repairs }: CodeMap): void {
  const code = new Translated(module);
  const editsOf = editorOf(code.tree);
  const file = module.name;

  const repairsAt = (node: ts.Node, place: number, { routine }: Around): Repair[] => {
    const pure = pureAround(node);
    const ranks = new Map<RepairKind, number>();
    const repair = (kind: RepairKind, splices: Splice[], at: number = splices[0].at): Repair => {
      const rank = ranks.get(kind) ?? 0;
      ranks.set(kind, rank + 1);
      const line = code.lineAt(at) ?? places[place].line;
      const canBeVaried =
        pure && kind !== "lasting" && !splices.some(({ text }) => /await|[^=!<>]= /.test(text));
      const within = canBeVaried ? { at: pure.getStart(), end: pure.end } : undefined;
      return { kind, place, line, splices, within, weight: weightOf(kind, rank) };
    };
    const found = [
      ...editsOf(node).map(({ kind, at, length, text }) => repair(kind, [{ at, length, text }])),
      ...omissionsAt(node).map((splices) => repair("missing", splices, node.getStart())),
    ];
    const subject = routine && lastingChangeBy(node, routines[routine.index], routine.body);
    if (!subject || routine.changed.has(subject)) return found;
    routine.changed.add(subject);
    const splices = onACopy(subject, routines[routine.index]);
    return [...found, { ...repair("lasting", splices, node.getStart()), subject }];
  };

  const visit = (node: ts.Node, outer: Around): void => {
    if (code.isPlumbing(node)) return;
    const around = { ...outer };
    const line = code.lineAt(node.getStart());
    const routine = !around.routine && isRoutine(node) && routineOf(node);
    if (routine && line) {
      const lastLine = code.lineAt(node.end - 1) ?? line;
      const index = routines.push({ ...routine, file, line, lastLine }) - 1;
      around.routine = { index, body: node.body, changed: new Set() };
    }
    const [first, role] = [places.length, roleOf(node)];
    if (role && line) {
      const facts = factsOf(node, role, !around.routine);
      around.place = places.push({ ...facts, file, line, routine: around.routine?.index }) - 1;
    }
    ts.forEachChild(node, (child) => visit(child, around));
    // A statement's own repairs blame the first place in it.
    const isAroundPlace = ts.isStatement(node) || ts.isVariableDeclaration(node);
    const place = isAroundPlace ? first : around.place;
    if (line && place !== undefined && place < places.length)
      repairs.push(...repairsAt(node, place, around));
  };
  ts.forEachChild(code.tree, (node) => visit(node, {}));
}

/** @param modules the student's own */
export function mapCode(modules: Module[]): CodeMap {
  const map: CodeMap = { routines: [], places: [], repairs: [] };
  for (const module of modules) addFile(module, map);
  return { ...map, repairs: [...map.repairs, ...repeatedRepairs(map)] };
}
