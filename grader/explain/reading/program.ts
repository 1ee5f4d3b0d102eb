// What can be known only from all of a hand-in's files together.
import ts from "typescript";
import { methodOf } from "../../edits/syntax";
import { changedBy } from "./lasting";
import { isRoutine } from "./places";
import { nodesIn } from "./proposal";
import { asWritten } from "./translated";

/** A method that does something, and that none of the student's code calls. */
export interface Uncalled {
  name: string;
  parameters: string[];
  owner: ts.Node;
  /** The names of its class's methods, by which an object of that class is known. */
  siblings: string[];
}

const isChange = (node: ts.Node): node is ts.Expression => changedBy(node) !== undefined;

function givesValue({ body }: { body: ts.Node }): boolean {
  const last = ts.isBlock(body) ? body.statements.at(-1) : undefined;
  return last ? ts.isReturnStatement(last) && last.expression !== undefined : !ts.isBlock(body);
}

/** Whether all that it changes is its own variables, and it leaves no call's result aside. */
function onlyWorksOut({ body }: { body: ts.Node }): boolean {
  const own = nodesIn(body, ts.isVariableDeclaration).map(({ name }) => name.getText());
  const acts = ({ expression }: ts.ExpressionStatement): boolean => !isChange(expression);
  return (
    nodesIn(body, isChange).every((node) => own.includes(changedBy(node)?.getText() ?? "")) &&
    !nodesIn(body, ts.isExpressionStatement).some(acts) &&
    nodesIn(body, ts.isThrowStatement).length === 0
  );
}

export class Program {
  public readonly uncalled: Uncalled[];
  private readonly names = new Set<string>();
  private readonly givers = new Set<string>();

  public constructor(files: ts.SourceFile[]) {
    const routines = files.flatMap((file) => nodesIn(file, isRoutine));
    for (const routine of routines) {
      const name = ts.getNameOfDeclaration(routine)?.getText();
      if (name === undefined) continue;
      this.names.add(name);
      if (ts.isBlock(routine.body) && givesValue(routine) && onlyWorksOut(routine))
        this.givers.add(name);
    }
    const accesses = files.flatMap((file) => nodesIn(file, ts.isPropertyAccessExpression));
    const used = new Set(accesses.map(({ name }) => name.text));
    this.uncalled = routines
      .filter((each) => ts.isMethodDeclaration(each) && ts.isClassLike(each.parent))
      .filter((each) => !used.has(each.name?.getText() ?? "") && !givesValue(each))
      .map(({ name, parameters, parent }) => ({
        name: name?.getText() ?? "",
        parameters: parameters.map((each) => each.name.getText()),
        owner: parent,
        siblings: (parent as ts.ClassLikeDeclaration).members.flatMap(
          (each) => each.name?.getText() ?? [],
        ),
      }));
  }

  /** Whether it calls one of the student's own functions. */
  public isOwnCall(node: ts.Node): boolean {
    return this.names.has(this.calleeOf(node));
  }

  /** Whether it calls one whose only work is its result, and then leaves that aside. */
  public dropsResult(node: ts.Node): boolean {
    return ts.isExpressionStatement(node.parent) && this.givers.has(this.calleeOf(node));
  }

  private calleeOf(node: ts.Node): string {
    if (!ts.isCallOrNewExpression(node)) return "";
    return methodOf(node) ?? asWritten(node).replace(/^new |\(.*/g, "");
  }
}
