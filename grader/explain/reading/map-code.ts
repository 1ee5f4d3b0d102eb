// Reads a hand-in's translated files, and lists their routines, their places, and the repairs worth trying at each.
import ts from "typescript";
import { editorOf } from "../../edits/edits";
import type { Splice } from "../../edits/small-edit";
import type { CodeMap, MapRequest, Repair, RepairKind } from "../code-map";
import { callbacksAt } from "./callbacks";
import { forgottenAt } from "./forgotten";
import { guardsAt } from "./guards";
import { lastingChangeBy, onACopy } from "./lasting";
import { misplacedAt } from "./misplaced";
import { misreadingsAt } from "./misreadings";
import { missingStepsAt } from "./missing-steps";
import { omissionsAt } from "./omissions";
import { factsOf, isRoutine, roleOf, routineOf } from "./places";
import { Program } from "./program";
import { pureAround } from "./pure";
import { repeatedRepairs } from "./repeated";
import { sharingAt } from "./sharing";
import { Translated } from "./translated";
import { weightOf } from "./weights";

/** What a node is inside. */
interface Around {
  routine?: { index: number; body: ts.Node; changed: Set<string> };
  place?: number;
}

function addFile(
  file: string,
  code: Translated,
  program: Program,
  { routines, places, repairs }: CodeMap,
): void {
  const editsOf = editorOf(code.tree);

  const repairsAt = (node: ts.Node, place: number, { routine }: Around): Repair[] => {
    const pure = pureAround(node);
    const ranks = new Map<RepairKind, number>();
    const repair = (kind: RepairKind, splices: Splice[], at: number = splices[0].at): Repair => {
      const rank = ranks.get(kind) ?? 0;
      ranks.set(kind, rank + 1);
      const line = code.lineAt(at) ?? places[place].line;
      const canBeVaried =
        pure &&
        kind !== "lasting" &&
        kind !== "shared" &&
        !splices.some(({ text }) => /await|^return |^\.\.\.|[^=!<>]= /.test(text));
      const within = canBeVaried ? { at: pure.getStart(), end: pure.end } : undefined;
      return { kind, place, line, splices, within, weight: weightOf(kind, rank) };
    };
    const found = [
      ...editsOf(node).map(({ kind, at, length, text }) => repair(kind, [{ at, length, text }])),
      ...omissionsAt(node, program).map((splices) => repair("missing", splices, node.getStart())),
      ...[
        ...missingStepsAt(node),
        ...forgottenAt(node, program),
        ...guardsAt(node),
        ...misplacedAt(node),
        ...misreadingsAt(node),
        ...sharingAt(node),
        ...callbacksAt(node),
      ].map(({ kind, splices, blames }) => repair(kind, splices, blames ?? node.getStart())),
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
      const facts = factsOf(node, role, !around.routine, program);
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

export function mapCode({ modules, files: wanted }: MapRequest): CodeMap {
  const map: CodeMap = { routines: [], places: [], repairs: [] };
  const files = modules.map((module) => new Translated(module));
  const program = new Program(files.map(({ tree }) => tree));
  for (const [index, { name }] of modules.entries())
    if (wanted.includes(name)) addFile(name, files[index], program, map);
  return { ...map, repairs: [...map.repairs, ...repeatedRepairs(map)] };
}
