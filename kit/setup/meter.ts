// Makes QuickJS count its own work. Its interrupt handler sees only the steps of student code, and
// a clock sees the machine's load, but this count covers built-ins too and is the same everywhere.
import { BinaryReader, BinaryReaderState, OperatorCode as op, SectionCode } from "wasmparser";
import type { IOperatorInformation, ISectionInformation } from "wasmparser";
import type { MeterExports } from "../../grader/sandbox";
import { afterWhole, I32, I64, NO_RESULT, whole, withLength } from "./wasm-bytes";

const HEADER_BYTES = 8;
const [MUTABLE, GLOBAL_EXPORT] = [0x01, 0x03];

/** Copying 2 to the power of this many bytes costs as much as one round of a loop. */
const BYTES_PER_UNIT_LOG = 4;

/** Sections are lists that begin with their length. */
function appended(list: Buffer, count: number, entries: number[][]): Buffer {
  const rest = list.subarray(afterWhole(list, 0));
  return Buffer.concat([
    Buffer.from(whole(count + entries.length)),
    rest,
    Buffer.from(entries.flat()),
  ]);
}

function exportOf(name: keyof MeterExports, global: number): number[] {
  return [...withLength(Buffer.from(name)), GLOBAL_EXPORT, global];
}

/** The instructions that go in. `fuel` and `spare` are the numbers of the two new globals. */
function charges(fuel: number, spare: number): Record<"call" | "round" | "copy", number[]> {
  const take = (amount: number[]): number[] => [
    op.global_get,
    fuel,
    ...amount,
    op.i64_sub,
    op.global_set,
    fuel,
  ];
  const one = take([op.i64_const, 1]);
  const trapIfEmpty = [
    op.global_get,
    fuel,
    op.i64_const,
    0,
    op.i64_lt_s,
    op.if,
    NO_RESULT,
    op.unreachable,
    op.end,
  ];
  const byLength = take([
    op.global_get,
    spare,
    op.i32_const,
    BYTES_PER_UNIT_LOG,
    op.i32_shr_u,
    op.i64_extend_i32_u,
  ]);
  return {
    call: one,
    round: [...one, ...trapIfEmpty],
    // A copy's length is on top of the stack, and is put back there.
    copy: [op.global_set, spare, ...byLength, op.global_get, spare],
  };
}

/** Reads on to the end of a function, and gives it with its charges. */
function meteredFunction(
  wasm: Buffer,
  reader: BinaryReader,
  start: number,
  charge: ReturnType<typeof charges>,
): Buffer {
  const pieces: Buffer[] = [];
  let copied = afterWhole(wasm, start);
  const insert = (place: number, instructions: number[]): void => {
    pieces.push(wasm.subarray(copied, place), Buffer.from(instructions));
    copied = place;
  };
  insert(reader.position, charge.call);
  for (
    let before = reader.position;
    reader.read() && reader.state === BinaryReaderState.CODE_OPERATOR;
    before = reader.position
  ) {
    const { code } = reader.result as IOperatorInformation;
    if (code === op.loop) insert(reader.position, charge.round);
    if (code === op.memory_copy || code === op.memory_fill) insert(before, charge.copy);
  }
  insert(reader.position, []);
  return withLength(Buffer.concat(pieces));
}

/** The same module, with one unit of fuel taken for each call and each round of a loop. */
export function metered(wasm: Buffer): Buffer {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  const pieces = [wasm.subarray(0, HEADER_BYTES)];
  const functions: Buffer[] = [];
  let section = { id: SectionCode.Custom, start: 0 };
  let [globals, exported] = [0, 0];

  const changed = (content: Buffer): Buffer => {
    switch (section.id) {
      case SectionCode.Global:
        return appended(content, globals, [
          [I64, MUTABLE, op.i64_const, 0, op.end],
          [I32, MUTABLE, op.i32_const, 0, op.end],
        ]);
      case SectionCode.Export:
        if (globals !== 1)
          throw new Error("QuickJS was expected to have one global, its stack pointer.");
        return appended(content, exported, [exportOf("stack", 0), exportOf("fuel", globals)]);
      case SectionCode.Code:
        return Buffer.concat([Buffer.from(whole(functions.length)), ...functions]);
      default:
        return content;
    }
  };

  for (let before = 0; reader.read(); before = reader.position) {
    switch (reader.state) {
      case BinaryReaderState.BEGIN_SECTION:
        section = { id: (reader.result as ISectionInformation).id, start: reader.position };
        break;
      case BinaryReaderState.BEGIN_GLOBAL_SECTION_ENTRY:
        globals++;
        break;
      case BinaryReaderState.EXPORT_SECTION_ENTRY:
        exported++;
        break;
      case BinaryReaderState.BEGIN_FUNCTION_BODY:
        // The number of functions stands before the first.
        functions.push(
          meteredFunction(
            wasm,
            reader,
            functions.length === 0 ? afterWhole(wasm, before) : before,
            charges(globals, globals + 1),
          ),
        );
        break;
      case BinaryReaderState.END_SECTION:
        pieces.push(
          Buffer.from([section.id]),
          withLength(changed(wasm.subarray(section.start, reader.position))),
        );
    }
  }
  return Buffer.concat(pieces);
}
