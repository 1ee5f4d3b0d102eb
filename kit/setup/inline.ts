// QuickJS is built to be small, so its interpreter calls a function for even the least step. This puts the three that it
// calls most into the interpreter itself. It comes after the meter, so each keeps its charge, and all counts stay the same.
import { OperatorCode as op } from "wasmparser";
import { I32, I64, whole } from "./wasm-bytes";
import { functionsIn, withFunction } from "./wasm-functions";
import type { Code, Instruction } from "./wasm-functions";

/** The module has no names, so these are places in its list of code. `bytes` proves that it is the same function. */
const FREE_VALUE = { index: 0, bytes: 58 };
const SET_VALUE = { index: 14, bytes: 28 };
const POLL_INTERRUPTS = { index: 108, bytes: 96 };
const INTERPRETER = { index: 202, bytes: 29_714 };
const IMPORTED_FUNCTIONS = 19;

function instruction(code: number, operand: number): Instruction {
  return { code, bytes: [code, ...whole(operand)] };
}

function onLocal(code: number, localIndex: number): Instruction {
  return { ...instruction(code, localIndex), localIndex };
}

/** What stands in place of a call. @param places the caller's locals that hold the callee's parameters and locals */
function inPlaceOfCall(callee: Code, places: number[]): Instruction[] {
  const { parameters, result, locals, instructions } = callee;
  if (
    instructions.some(({ code }) => code === op.return) ||
    locals.some((type) => type !== I32 && type !== I64)
  )
    throw new Error("Only a function with whole numbers and no return can be inlined.");
  return [
    // The last argument is on top of the stack.
    ...parameters.map((_type, index) => onLocal(op.local_set, places[index])).reverse(),
    ...locals.flatMap((type, index) => [
      instruction(type === I32 ? op.i32_const : op.i64_const, 0),
      onLocal(op.local_set, places[parameters.length + index]),
    ]),
    // A jump out of the function becomes one out of this block.
    instruction(op.block, result),
    ...instructions.map((each) =>
      each.localIndex === undefined ? each : onLocal(each.code, places[each.localIndex]),
    ),
  ];
}

/** All calls of one callee share its locals, since each local makes V8 slower to compile the caller. */
function withInlined(caller: Code, index: number, callee: Code): Code {
  const added = [...callee.parameters, ...callee.locals];
  const first = caller.parameters.length + caller.locals.length;
  const body = inPlaceOfCall(
    callee,
    added.map((_type, at) => first + at),
  );
  const isCall = ({ code, funcIndex }: Instruction): boolean =>
    code === op.call && funcIndex === IMPORTED_FUNCTIONS + index;
  return {
    ...caller,
    locals: [...caller.locals, ...added],
    instructions: caller.instructions.flatMap((each) => (isCall(each) ? body : each)),
  };
}

/** @param wasm with its meter */
export function inlined(wasm: Buffer): Buffer {
  // SET_VALUE calls FREE_VALUE, and so comes before it.
  const callees = [SET_VALUE, FREE_VALUE, POLL_INTERRUPTS];
  const wanted = [INTERPRETER, ...callees];
  const found = functionsIn(
    wasm,
    wanted.map(({ index }) => index),
  );
  const [interpreter, ...codes] = wanted.map(({ index, bytes }) => {
    const code = found.get(index);
    if (code?.instructions.flatMap((each) => each.bytes).length === bytes) return code;
    throw new Error(
      "QuickJS has changed. Find its busiest small functions in a profile of heavy code, and name them in kit/setup/inline.ts.",
    );
  });
  const changed = codes.reduce(
    (caller, callee, at) => withInlined(caller, callees[at].index, callee),
    interpreter,
  );
  return withFunction(wasm, changed);
}
