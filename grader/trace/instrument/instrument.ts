// Adds to a source the calls by which a run tells of its steps. No line is added or moved before the file's end.
import ts from "typescript";
import { around, edited } from "../../compile/edits";
import type { Edit } from "../../compile/edits";
import { parse } from "../../compile/members";
import { ENTER } from "../protocol";
import type { Site } from "../protocol";
import { declaresTwice, isRunnable, localsAt, outsideOf } from "./scopes";
import type { Runnable } from "./scopes";
import { FRAME, nameOf, SiteList } from "./site-list";
import {
  afterDirectives,
  aroundExpression,
  aroundPause,
  aroundStatement,
  isDirective,
  returned,
} from "./statements";
import type { Wrapping } from "./statements";

/** What is inside these runs outside any function's body, or may read a name through a getter. */
const WITHOUT_FRAME = [
  ts.isParameter,
  ts.isClassLike,
  ts.isComputedPropertyName,
  ts.isEnumDeclaration,
  ts.isModuleDeclaration,
  ts.isWithStatement,
  ts.isTypeNode,
];

function hasFrame(node: ts.Node): boolean {
  const isEdge = (each: ts.Node): boolean =>
    isRunnable(each) || WITHOUT_FRAME.some((isOfKind) => isOfKind(each));
  const edge = ts.findAncestor(node.parent, isEdge);
  return !edge || (isRunnable(edge) && node.pos >= edge.body.pos && isTraced(edge));
}

const traced = new WeakMap<Runnable, boolean>();

export function isTraced(owner: Runnable): boolean {
  if (!traced.has(owner))
    traced.set(owner, !declaresTwice(owner) && !ts.findAncestor(owner, ts.isWithStatement));
  return traced.get(owner) as boolean;
}

/** What begins a frame, and ends it however the function ends. */
function frameOf(owner: Runnable, sites: SiteList, known: string[]): Wrapping {
  const { body } = owner;
  const [names, outside] = [localsAt(owner, body.pos), outsideOf(owner, known)];
  const start = (owner.name ?? owner).getStart();
  const call = sites.add("call", start, body.pos, { names, outside, owner: nameOf(owner) });
  const readers = outside.map((name) => `()=>${name}`).join();
  const thrown = sites.add("throw", start, start);
  return [
    `;const ${FRAME}=${ENTER}(${call});${FRAME}.on&&${FRAME}.begin([${names.join()}],[${readers}]);try{`,
    `}catch(__error){${FRAME}.threw(${thrown},__error);throw __error}finally{${FRAME}.leave()}`,
  ];
}

function bodyEdits(owner: Runnable, sites: SiteList, known: string[]): Edit[] {
  const { body } = owner;
  const [begin, end] = frameOf(owner, sites, known);
  if (!ts.isBlock(body)) {
    const [[give, given], [pause, paused]] = [returned(body, sites), aroundPause(body, sites)];
    return around(
      body,
      `{${begin}${sites.before(body)};return${give}${pause}`,
      `${paused}${given}${end}}`,
    );
  }
  const brace = body.end - 1;
  return [
    { at: afterDirectives(body), text: begin },
    { at: brace, text: `;${sites.step("end", [body, brace], [brace, brace])}${end}` },
  ];
}

/** Imports and exports cannot go into a `try`, so an error here takes no step. It is a `var`, as the scripts of one page share their names. */
function fileEdits(file: ts.SourceFile, sites: SiteList): Edit[] {
  const first = file.statements.find((statement) => !isDirective(statement));
  if (!first) return [];
  const [start, end] = [first.getStart(), file.statements[file.statements.length - 1].end];
  const call = sites.add("call", start, start, { owner: "" });
  return [
    {
      at: start,
      text: `;var ${FRAME}=${ENTER}(${call});${FRAME}.on&&${FRAME}.begin([],[],true);`,
    },
    { at: end, text: `;${sites.step("end", [file, end], [end, end])};${FRAME}.leave();` },
  ];
}

/** Only a class's own code can read its #private fields, so it lends the tracer a way to. */
export function privateFieldEdits(node: ts.ClassLikeDeclaration): Edit[] {
  const fields = node.members
    .filter(ts.isPropertyDeclaration)
    .filter(
      (field) =>
        !(
          ts.getCombinedModifierFlags(field) &
          (ts.ModifierFlags.Static | ts.ModifierFlags.Accessor)
        ),
    )
    .flatMap(({ name }) => (ts.isPrivateIdentifier(name) ? name.text : []));
  if (fields.length === 0) return [];
  const reads = fields.map((name) => `${name} in it&&["${name}",it.${name}]`).join();
  const text = `static{${ENTER}.privateFields(this.prototype,(it)=>[${reads}])}`;
  return [{ at: node.members.pos, text }];
}

function wrappingOf(node: ts.Node, sites: SiteList): Wrapping {
  if (ts.isStatement(node)) return hasFrame(node) ? aroundStatement(node, sites) : ["", ""];
  if (!ts.isExpression(node) || !hasFrame(node)) return ["", ""];
  const [outer, inner] = [aroundExpression(node, sites), aroundPause(node, sites)];
  return [outer[0] + inner[0], inner[1] + outer[1]];
}

/** What makes one node tell of its steps. */
export function tellingEdits(node: ts.Node, sites: SiteList, known: string[]): Edit[] {
  if (ts.isSourceFile(node)) return fileEdits(node, sites);
  const { parent } = node;
  const isBody = isRunnable(parent) && parent.body === node;
  const [before, after] = isBody ? ["", ""] : wrappingOf(node, sites);
  const own = isBody && isTraced(parent) ? bodyEdits(parent, sites, known) : [];
  const edits = before || after ? around(node, before, after) : own;
  return ts.isClassLike(node) ? [...edits, ...privateFieldEdits(node)] : edits;
}

/** @returns undefined for a source that does not parse, which is left as it is */
export function parsedCleanly(name: string, text: string): ts.SourceFile | undefined {
  const file = parse(name, text);
  const { parseDiagnostics } = file as ts.SourceFile & { parseDiagnostics: unknown[] };
  return parseDiagnostics.length > 0 ? undefined : file;
}

/** @param sites gets this file's, after those that it has */
export function instrumented(name: string, text: string, sites: Site[]): string {
  const file = parsedCleanly(name, text);
  if (!file) return text;
  const list = new SiteList(file, sites);
  return edited(file, (node) => tellingEdits(node, list, []));
}
