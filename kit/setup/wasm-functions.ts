// Reads single functions of a WebAssembly module, and puts one back.
import { BinaryReader, BinaryReaderState, SectionCode } from "wasmparser";
import type {
  IFunctionEntry,
  IFunctionInformation,
  IOperatorInformation,
  ISectionInformation,
  ITypeEntry,
  Type,
} from "wasmparser";
import { afterWhole, NO_RESULT, whole, withLength } from "./wasm-bytes";

export interface Instruction {
  code: number;
  bytes: number[];
  localIndex?: number;
  funcIndex?: number;
}

export interface Code {
  /** Types, as the module writes them. */
  parameters: number[];
  result: number;
  locals: number[];
  /** With the `end` that closes the function. */
  instructions: Instruction[];
  /** Where it lies in the module, with its length; and where the section of all code begins. */
  place: { start: number; end: number; section: number };
}

/** Reads on to the end of a function. */
function instructionsAt(wasm: Buffer, reader: BinaryReader): Instruction[] {
  const instructions: Instruction[] = [];
  for (
    let before = reader.position;
    reader.read() && reader.state === BinaryReaderState.CODE_OPERATOR;
    before = reader.position
  ) {
    const { code, localIndex, funcIndex } = reader.result as IOperatorInformation;
    const bytes = [...wasm.subarray(before, reader.position)];
    instructions.push({ code, bytes, localIndex, funcIndex });
  }
  return instructions;
}

/** @param wanted places in the module's list of code */
export function functionsIn(wasm: Buffer, wanted: number[]): Map<number, Code> {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  const [types, signatures]: ITypeEntry[][] = [[], []];
  const found = new Map<number, Code>();
  const written = ({ kind }: Type): number => kind & 0x7f;
  let [index, section] = [-1, 0];
  for (let before = 0; reader.read(); before = reader.position) {
    const { state, result } = reader;
    if (state === BinaryReaderState.TYPE_SECTION_ENTRY) types.push(result as ITypeEntry);
    if (state === BinaryReaderState.FUNCTION_SECTION_ENTRY)
      signatures.push(types[(result as IFunctionEntry).typeIndex]);
    if (state === BinaryReaderState.BEGIN_SECTION)
      section = (result as ISectionInformation).id === SectionCode.Code ? before : section;
    if (state !== BinaryReaderState.BEGIN_FUNCTION_BODY) continue;
    if (!wanted.includes(++index)) {
      reader.skipFunctionBody();
      continue;
    }
    const { params = [], returns = [] } = signatures[index];
    const { locals } = result as IFunctionInformation;
    const instructions = instructionsAt(wasm, reader);
    // The number of functions stands before the first.
    const start = index === 0 ? afterWhole(wasm, before) : before;
    found.set(index, {
      parameters: params.map(written),
      result: returns.map(written).at(0) ?? NO_RESULT,
      locals: locals.flatMap(({ count, type }) => Array<number>(count).fill(written(type))),
      instructions,
      place: { start, end: reader.position, section },
    });
  }
  return found;
}

/** The same module, with this code in place of the function that it was made from. */
export function withFunction(wasm: Buffer, { locals, instructions, place }: Code): Buffer {
  const declared = [...whole(locals.length), ...locals.flatMap((type) => [1, type])];
  const body = Buffer.from(declared.concat(instructions.flatMap(({ bytes }) => bytes)));
  // A section has its kind in one byte, and then its length.
  const first = afterWhole(wasm, place.section + 1);
  const length = wasm
    .subarray(place.section + 1, first)
    .reduceRight((value, byte) => value * 0x80 + (byte & 0x7f), 0);
  const code = Buffer.concat([
    wasm.subarray(first, place.start),
    withLength(body),
    wasm.subarray(place.end, first + length),
  ]);
  return Buffer.concat([
    wasm.subarray(0, place.section + 1),
    withLength(code),
    wasm.subarray(first + length),
  ]);
}
