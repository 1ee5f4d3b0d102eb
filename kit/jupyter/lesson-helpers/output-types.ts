/** An output of this type holds a packed trace. The extension shows its steps, under the PNG if there is one beside it. */
export const TRACE_TYPE = "application/vnd.bullseye.trace+json";
