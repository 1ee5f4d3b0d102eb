import { TextDecoder, TextEncoder } from "@exodus/bytes/encoding-lite.js";
import { addGlobals } from "../install";

addGlobals({ TextEncoder, TextDecoder });
