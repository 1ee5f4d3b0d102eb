// In a lesson, any function may be followed later, and most never are. So each keeps its own body, and
// begins by handing a call that is followed to a copy of that body which tells of its steps.
import ts from "typescript";
import { eachNode, edited } from "../../compile/edits";
import type { Edit } from "../../compile/edits";
import { ENTER } from "../protocol";
import type { Site } from "../protocol";
import { isTraced, parsedCleanly, privateFieldEdits, tellingEdits } from "./instrument";
import { isRunnable, namesIn } from "./scopes";
import type { Runnable } from "./scopes";
import { SiteList } from "./site-list";
import { afterDirectives } from "./statements";

export interface OnDemand {
  text: string;
  sites: Site[];
  /** For each line of the text, the line of the source, or 0. The copies add lines. */
  lines: number[];
}

/** These would mean something else in a copy. */
function isTiedToItsFunction(node: ts.Node): boolean {
  if (ts.isIdentifier(node)) return node.text === "arguments";
  if (ts.isMetaProperty(node)) return node.keywordToken === ts.SyntaxKind.NewKeyword;
  const isInDefault = isRunnable(node) && ts.findAncestor(node, ts.isParameter) !== undefined;
  return isInDefault || node.kind === ts.SyntaxKind.SuperKeyword;
}

/** Any other function has one body, which is always ready to tell. */
function canBeCopied(owner: Runnable): boolean {
  const isAsync = (ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Async) !== 0;
  if (isAsync || owner.asteriskToken || !isTraced(owner)) return false;
  let isTied = false;
  eachNode(owner, (node) => void (isTied ||= isTiedToItsFunction(node)));
  return !isTied;
}

/** The function in whose body a node is. */
function ownerOf(node: ts.Node): Runnable | undefined {
  const isBody = (each: ts.Node): boolean =>
    !ts.isSourceFile(each) && isRunnable(each.parent) && each.parent.body === each;
  return ts.findAncestor(node, isBody)?.parent as Runnable | undefined;
}

/** The copy is given the arguments, since a function whose variables another one can see is slower. */
function handOver(owner: Runnable, copy: string): Edit {
  const { body } = owner;
  const names = owner.parameters.flatMap(({ name }) => namesIn(name)).join();
  const call = ts.isArrowFunction(owner)
    ? `((${names})=>${copy})(${names})`
    : `(function(${names})${copy}).call(this,${names})`;
  if (!ts.isBlock(body)) return { at: body.getStart(), text: ` ${ENTER}.isOn()?${call}:\n` };
  return { at: afterDirectives(body), text: `;if(${ENTER}.isOn())return ${call};\n` };
}

/**
 * The code at the top of a file or a cell takes no steps, as nothing follows it.
 * @param known variables that the file has without declaring them
 */
export function instrumentedOnDemand(name: string, text: string, known: string[] = []): OnDemand {
  const sites: Site[] = [];
  const file = parsedCleanly(name, text);
  if (!file) return { text, sites, lines: [] };
  const list = new SiteList(file, sites);
  const telling = (node: ts.Node): Edit[] => tellingEdits(node, list, known);
  const lineAt = (position: number): number =>
    file.getLineAndCharacterOfPosition(position).line + 1;
  const lines: number[] = [1];
  const goOnTo = (last: number): void => {
    for (let line = lines[lines.length - 1] + 1; line <= last; line++) lines.push(line);
  };
  const copied = new Set<Runnable>();
  const changed = edited(file, (node) => {
    if (isRunnable(node) && canBeCopied(node)) copied.add(node);
    const owner = ownerOf(node);
    if (owner && !copied.has(owner)) return telling(node);
    if (ts.isClassLike(node)) return privateFieldEdits(node);
    if (owner?.body !== node) return [];
    const copy = edited(node, telling).slice(node.getStart() - node.pos);
    // The copy's last brace gets a line that is nobody's, so that no error names the handing over.
    const edit = handOver(owner, `\n${copy.slice(0, -1)}\n}`);
    goOnTo(lineAt(edit.at));
    lines.push(lineAt(node.getStart()));
    goOnTo(lineAt(node.end));
    lines.push(0, lineAt(edit.at));
    return [edit];
  });
  goOnTo(lineAt(file.end));
  return { text: changed, sites, lines };
}
