// QuickJS can compile code without keeping its text, its line numbers or the names of its variables. Then neither
// `toString` nor a stack trace has any of them. The setting is not exported, so it is made in the runtime's own memory.
import type { QuickJSContext } from "quickjs-emscripten-core";

/** Where `strip_flags` is in a JSRuntime. The two fields after it are a number of bits, and two to that power. */
const STRIP_FLAGS_AT = 228;
const STRIP_SOURCE_AND_DEBUG = 3;

/** @throws if QuickJS is not as expected, since the code's text would then be open */
export function sealed<Value>(
  context: QuickJSContext,
  memory: WebAssembly.Memory,
  compile: () => Value,
): Value {
  const { rt } = context.runtime as unknown as { rt: { value: number } };
  // The memory may grow meanwhile, which ends any view of it.
  const fields = (): Int32Array => new Int32Array(memory.buffer, rt.value + STRIP_FLAGS_AT, 3);
  const [flags, bits, size] = fields();
  if (flags !== 0 || size !== 2 ** bits) throw new Error("This QuickJS cannot hide code's text.");
  fields()[0] = STRIP_SOURCE_AND_DEBUG;
  try {
    return compile();
  } finally {
    fields()[0] = 0;
  }
}
