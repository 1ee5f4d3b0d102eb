// Numbers the places at which a run takes a step, and writes the code that takes one.
import ts from "typescript";
import { shortened } from "../../base/words";
import type { Site } from "../protocol";
import { localsAt } from "./scopes";
import type { Runnable } from "./scopes";

/** What instrumented code calls the frame of the function that it is in. */
export const FRAME = "__frame";

const MAX_CODE_LENGTH = 80;

export function codeOf(node: ts.Node): string {
  return shortened(node.getText().replace(/\s+/g, " "), MAX_CODE_LENGTH);
}

function classOf(member: ts.Node): string {
  const { parent } = member;
  if (!ts.isClassLike(parent)) return "";
  const name = parent.name ?? ts.getNameOfDeclaration(parent as ts.ClassExpression);
  return name ? `${name.getText()}.` : "";
}

/** Such as "Dart.toss", or "(function given to map)". */
export function nameOf(owner: Runnable): string {
  const { parent } = owner;
  if (ts.isConstructorDeclaration(owner)) return `${classOf(owner)}constructor`;
  if (ts.isPropertyDeclaration(parent)) return classOf(parent) + parent.name.getText();
  const name = ts.getNameOfDeclaration(owner);
  if (name) return classOf(owner) + name.getText();
  const isArgument = ts.isCallOrNewExpression(parent) && parent.expression !== owner;
  const callee = isArgument && /[\w$]+$/.exec(parent.expression.getText());
  return callee ? `(function given to ${callee[0]})` : "(function without a name)";
}

export class SiteList {
  /** @param sites those of earlier files, to which this adds */
  public constructor(
    private readonly file: ts.SourceFile,
    private readonly sites: Site[],
  ) {}

  /** @returns its number */
  public add(kind: Site["kind"], from: number, to: number, more: Partial<Site> = {}): number {
    const lineOf = (position: number): number =>
      this.file.getLineAndCharacterOfPosition(position).line + 1;
    const [line, lastLine] = [lineOf(from), lineOf(to)];
    return (
      this.sites.push({ kind, file: this.file.fileName, line, lastLine, names: [], ...more }) - 1
    );
  }

  /**
   * An expression that takes a step, with the variables that there are at a position.
   * @param lines the positions between which the step's own code lies
   */
  public step(
    kind: Site["kind"],
    [scope, position]: [ts.Node, number],
    lines: [number, number],
    more: Partial<Site> = {},
  ): string {
    const names = localsAt(scope, position);
    const site = this.add(kind, ...lines, { ...more, names });
    return `${FRAME}.on&&${FRAME}.at(${site},[${names.join()}])`;
  }

  /** The step just before a node runs. */
  public before(node: ts.Node, more: Partial<Site> = {}, end: number = node.end): string {
    return this.step("line", [node.parent, node.getStart()], [node.getStart(), end], more);
  }
}
